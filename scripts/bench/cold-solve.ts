// Prints the elapsed and the thread's CPU milliseconds from `createCoach` to the first ranking, in a new process.
// Argument: the rule set id.
import { createCoach, getRules } from '../../src/engine/index.ts';
import { measureMs } from './statistics.ts';

const rankInitialPosition = async () =>
  (await createCoach(getRules(process.argv[2]!))).rank({ card: {}, dice: [], throwsLeft: 3 });
const startUsage = process.threadCpuUsage();
const elapsedMs = await measureMs(rankInitialPosition);
const { user, system } = process.threadCpuUsage(startUsage);
process.stdout.write(JSON.stringify({ elapsedMs, cpuMs: (user + system) / 1000 }));
