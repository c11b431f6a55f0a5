import { create } from 'zustand';
/** Whether it is this device's turn at any shared table. Kept apart from the tables' code, which a solo game never loads. */
export const useIsTurnWaiting = create(() => false);
