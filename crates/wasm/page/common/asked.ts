import { useEffect, useMemo, useState } from "preact/hooks";

/** The latest answer to a question that is asked again when its `inputs` change, and whether it is still the answer. */
export function useLatest<T>(
  ask: () => Promise<T> | T,
  inputs: unknown[],
): [T | undefined, isFresh: boolean] {
  const question = useMemo(() => ask, inputs);
  const [last, setLast] = useState<{ question: unknown; answer: T }>();
  useEffect(() => {
    let isWanted = true;
    Promise.resolve(question()).then((answer) => isWanted && setLast({ question, answer }));
    return () => {
      isWanted = false;
    };
  }, [question]);
  return [last?.answer, last?.question === question];
}

/** The same, with nothing while the answer is awaited. */
export function useAsked<T>(ask: () => Promise<T> | T, inputs: unknown[]): T | undefined {
  const [answer, isFresh] = useLatest(ask, inputs);
  return isFresh ? answer : undefined;
}

/** Does one job at a time. Of those that come meanwhile, it does only the last. */
export function oneAtATime(): (job: () => Promise<void>) => Promise<void> {
  let next: (() => Promise<void>) | undefined;
  let running = Promise.resolve();
  const runNext = async (): Promise<void> => {
    const job = next;
    next = undefined;
    await job?.();
  };
  return (job) => {
    next = job;
    running = running.then(runNext, runNext);
    return running;
  };
}
