import { type Batch, runBatch } from '../../../models/games/forest-fire/lab/totals.js';

// The whole protocol: each `Batch` is answered, in order, with its `Totals`.
addEventListener('message', ({ data }: MessageEvent<Batch>) => postMessage(runBatch(data)));
