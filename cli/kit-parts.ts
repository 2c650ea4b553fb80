import java from 'inline:java.json';
import reportScript from 'inline:student-report.js';
import type { KitParts } from '../models/grading/kits/kit.js';

export const KIT_PARTS: KitParts = { java: JSON.parse(java), reportScript };
