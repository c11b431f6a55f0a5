/** In milliseconds. `landingIndex` counts the thrown dice from 0, so that they land one after another. */
export const getTumbleDuration = (landingIndex: number) => 380 + 65 * landingIndex;

/** Moves a `FaceStrip` so that its parent shows `face`. */
export const getFaceTransform = (face: number) => `translateX(${(100 * (1 - face)) / 6}%)`;

/** The faces that a tumble shows. The strip's own transform, the thrown face, is the implicit last keyframe. */
const TUMBLE_FACES = [3, 6, 2, 5, 1, 4];

/** Creates the idle animations of `die` and its `FaceStrip`. Replaying them costs less than creating new ones. */
export function createTumble(die: Element, displayIndex: number) {
  const spinDegrees = displayIndex % 2 ? 200 : -250;
  const createKeyframe = (
    offset: number,
    translation: string,
    spinShare: number,
    scale: number,
    easing = 'ease-out',
  ) => ({
    offset,
    easing,
    transform: `translate(${translation}) rotate(${spinShare * spinDegrees}deg) scale(${scale})`,
  });
  const bodyKeyframes = [
    createKeyframe(0, '-25%, 20%', 1, 0.7),
    createKeyframe(0.35, '-8%, -28%', 0.35, 1.06, 'ease-in'),
    createKeyframe(0.7, '0, 3%', -0.04, 0.96),
    createKeyframe(0.85, '0, -7%', 0.015, 1),
    createKeyframe(1, '0, 0', 0, 1),
  ];
  const faceKeyframes = TUMBLE_FACES.map((_, index) => ({
    offset: index / TUMBLE_FACES.length,
    easing: 'step-end',
    transform: getFaceTransform(TUMBLE_FACES[(index + displayIndex) % TUMBLE_FACES.length]!),
  }));
  const body = new Animation(new KeyframeEffect(die, bodyKeyframes));
  const faces = new Animation(new KeyframeEffect(die.firstElementChild, faceKeyframes));

  /** Plays the tumble, and returns a function that ends it. */
  return (landingIndex: number) => {
    const duration = getTumbleDuration(landingIndex);
    body.effect!.updateTiming({ duration });
    faces.effect!.updateTiming({ duration: 0.7 * duration });
    for (const animation of [body, faces]) {
      animation.currentTime = 0;
      animation.play();
    }
    return () => [body, faces].forEach((animation) => animation.finish());
  };
}
