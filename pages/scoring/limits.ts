/** What SCORM 1.2 keeps of a student's work, in characters. */
export const LONGEST_SUSPEND_DATA = 4096;
