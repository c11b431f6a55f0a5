/** Set by `npm run test:long`. */
export const IS_LONG_RUN = !!process.env.TEST_LONG;
