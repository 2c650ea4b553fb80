export const boardMessages = {
  rowSummary: 'Row {row}: {cells}.',
  rowPart: 'Row {row}, from column {col}: {cells}.',
  rowRun: '{count} times {cell}',
};

export const zoomMessages = {
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomFit: 'Show the whole board',
  panLeft: 'Pan left',
  panRight: 'Pan right',
  panUp: 'Pan up',
  panDown: 'Pan down',
};
