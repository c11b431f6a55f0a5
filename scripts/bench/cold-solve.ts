// Prints the milliseconds from `createCoach` to the first ranking, in a new process. Argument: the rule set id.
import { createCoach, getRules } from '../../src/engine/index.ts';
import { measureMs } from './statistics.ts';

const rankInitialPosition = async () =>
  (await createCoach(getRules(process.argv[2]!))).rank({ card: {}, dice: [], throwsLeft: 3 });
process.stdout.write(String(await measureMs(rankInitialPosition)));
