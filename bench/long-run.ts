// The memory of the longest run there is, by which the recording and its snapshots have both met their caps.
import { MAX_RUN_SECONDS } from '../src/run';
import { type Measure, retained } from './measure';
import { endlessFights, record } from './scale';

export const measure: Measure = () => {
  const { megabytes } = retained(() => record(endlessFights(4, 1000, MAX_RUN_SECONDS)));
  return [
    { name: 'A 2-hour run of 4 aircraft, with its snapshots', value: megabytes, unit: 'MB', atMost: 450 },
  ];
};
