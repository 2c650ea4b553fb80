import { choiceOption, flagOption, textOption } from '../../models/core/options.js';

// The options that elements of several kinds have. Each element says in its own words what they do.

export const THEME_OPTION = choiceOption({
  attribute: 'theme',
  label: 'Theme',
  hint: 'as the page',
  choices: ['light', 'dark'],
  change: 'redraws',
});

export const MESSAGES_OPTION = textOption({
  attribute: 'messages',
  label: 'Your own words, as JSON',
  hint: '{"menu": "Mehr"}',
  change: 'redraws',
  builder: 'advanced',
});

export const LABELS_OPTION = flagOption({
  attribute: 'labels',
  label: 'Row and column numbers',
  change: 'redraws',
});

export const PERSIST_OPTION = textOption({
  attribute: 'persist',
  label: 'Key for resuming after a reload',
  hint: 'nothing is stored',
  change: 'redraws',
  builder: 'advanced',
});
