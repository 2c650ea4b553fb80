// All that has been released so far, from the fixtures of each release.
import {
  ELEMENTS_ADDED,
  EMBED_PARAMETERS_ADDED,
  SITE_FILES_ADDED,
} from '../fixtures/names-v1-added.js';
import { ELEMENTS_V1, EMBED_PARAMETERS_V1, SITE_FILES_V1 } from '../fixtures/names-v1.js';

const joined = (earlier, added) =>
  Array.isArray(added) ? [...(earlier ?? []), ...added] : { ...earlier, ...added };

export const RELEASED_ELEMENTS = Object.fromEntries(
  Object.entries(ELEMENTS_ADDED).map(([tag, kinds]) => [
    tag,
    Object.fromEntries(
      Object.entries(kinds).map(([kind, added]) => [kind, joined(ELEMENTS_V1[tag]?.[kind], added)]),
    ),
  ]),
);

export const RELEASED_SITE_FILES = [...SITE_FILES_V1, ...SITE_FILES_ADDED];

/** By the start of the query that they follow. */
export const RELEASED_EMBED_PARAMETERS = {
  ...Object.fromEntries(
    Object.entries(EMBED_PARAMETERS_V1).map(([tag, names]) => [`game=${tag}`, names]),
  ),
  ...EMBED_PARAMETERS_ADDED,
};
