/** Wins, as the keys of the cells pressed. One key sends a card home, and two make a build. */

export const WINS = {
  "carpet:1":
    "w f 4 4 c d a 2 c q 4 4 4 e d c s b 2 x 1 1 1 v b x b r r 5 5 5 v e 1 t 5 w a f s 2 b z r " +
    "x 3 c q 4 g d",
  "complex:1":
    "re re v 2w q 4r qa 1q 1 wq aq 34 a 23 za 3e v cv w fv de fd sd ds de xc xs re 2 er 3 w e a " +
    "f a s r r 1 1 s q q r z s s r c q r s q c r e x q r q 3 f v 2 r w v d 4 r r 4 a v",
  "hard:2":
    "23 23 2w fd vf 2 q 2 2 1 d aq 1 df dc ed e3 e z xz sx e3 d az sw s f f f d v 3 e dc fv fr d " +
    "d 2 f 2 v 2 q v z q z r 3 r 3 z c c s a 3 3 c w 4 e w d x x 1 f w",
};

/** The keys that win `carpet:1`, in which nothing is built. */
export const CARPET_KEYS = WINS["carpet:1"].replaceAll(" ", "");
