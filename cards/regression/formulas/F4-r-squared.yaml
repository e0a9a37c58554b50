id: F4
title: Sums of squares and R-squared
prerequisites: [F1]
proved_by: [C4]

statement: >-
  On the houses that were fitted, and with an intercept, the spread of prices splits cleanly into an
  explained part and a residual part, so `R^2` lies between 0 and 1. The adjusted version compares
  the two sums per degree of freedom.
display:
  - TSS = ESS + RSS
  - R^2 = 1 - RSS/TSS
  - R^2_adj = 1 - (1 - R^2) (n - 1)/(n - p)

key_move: >-
  `R^2` is one minus your squared error over that of guessing the mean. To adjust it, first divide
  each sum by its degrees of freedom.
slip: >-
  Writing `n - p - 1`. Here `p` already counts the intercept; with `k` features, the same divisor is
  `n - k - 1`.

parts:
  - name: tss
    prompt: >-
      For a fit with an intercept, type the total sum of squares, using the explained and residual
      sums `ESS` and `RSS`.
    asks: TSS
    answer: ESS + RSS
    restates: [sum_i (y_i - ybar)^2]
    slips:
      - wrong: ESS - RSS
        says: You subtracted. Both are parts of the total.
      - wrong: RSS - ESS
        says: You subtracted. The total is at least as large as either part.
      - wrong: ESS^2 + RSS^2
        says: You squared them again. They are already sums of squares.
      - wrong: sqrt(ESS^2 + RSS^2)
        says: You applied Pythagoras twice. These are already the squared lengths.
      - wrong: ESS RSS
        says: You multiplied the two parts. They add.
      - wrong: ESS + RSS + 2 sqrt(ESS RSS)
        says: You kept a cross term. Residuals are orthogonal to the fit, so it is zero.
    problem:
      story: >-
        A price model with an intercept has an explained sum of squares of {ESS} and a residual sum
        of squares of {RSS}. What squared error would you make in all by pricing every house at the
        mean?
      givens:
        ESS: 320..980 step 20
        RSS: 70..290 step 10

  - name: r2
    prompt: Type `R^2`, using the residual and total sums of squares `RSS` and `TSS`.
    asks: R^2
    answer: 1 - RSS/TSS
    slips:
      - wrong: RSS/TSS
        says: You gave the share left unexplained. Take it from 1.
      - wrong: 1 - ESS/TSS
        says: You took the explained share from 1, which leaves the unexplained share.
      - wrong: 1 - TSS/RSS
        says: You have the ratio upside down. The total goes underneath.
      - wrong: 1 - RSS/ESS
        says: You divided by the explained sum. The benchmark is the total.
      - wrong: ESS/RSS
        says: You compared the two parts with each other. Compare with the total.
      - wrong: RSS/TSS - 1
        says: You subtracted the wrong way round.
      - wrong: 1 - (RSS/TSS)^2
        says: You squared the ratio. The sums are already squares.
      - wrong: sqrt(1 - RSS/TSS)
        says: You took the root, which gives the correlation of fitted with actual prices.
    problem:
      story: >-
        Pricing every house at the mean gives a summed squared error of {TSS}. Your regression cuts
        it to {RSS}. Find `R^2`.
      givens:
        TSS: 200..2000 step 200
        RSS: TSS * (0.05..0.8 step 0.05)
      let:
        ESS: TSS - RSS
      require:
        - 2 RSS != TSS

  - name: adjusted
    prompt: >-
      Type adjusted `R^2`, using `R^2`, the number of houses `n` and the number of weights `p`,
      which counts the intercept.
    asks: R^2_adj
    answer: 1 - (1 - R^2) (n - 1)/(n - p)
    slips:
      - wrong: 1 - (1 - R^2) (n - 1)/(n - p - 1)
        says: You charged for the intercept twice. Here `p` already counts it.
      - wrong: 1 - (1 - R^2) (n - p)/(n - 1)
        says: You flipped the degrees of freedom, which rewards extra weights.
      - wrong: 1 - (1 - R^2) n/(n - p)
        says: You gave `TSS` all `n` degrees of freedom. The mean uses one.
      - wrong: 1 - R^2 (n - 1)/(n - p)
        says: You scaled the explained share. It is the unexplained share that is inflated.
      - wrong: (1 - R^2) (n - 1)/(n - p)
        says: You stopped at the unexplained share. Take it from 1.
      - wrong: R^2 (n - p)/(n - 1)
        says: You shrank `R^2` directly. Inflate `1 - R^2` instead.
      - wrong: R^2 (n - 1)/(n - p)
        says: You scaled `R^2` up. The adjustment acts on `1 - R^2`, and lowers the score.
    problem:
      story: >-
        A model with {p} weights, the intercept among them, is fitted to {n} houses and reaches
        `R^2 = {R^2}`. Find adjusted `R^2`.
      givens:
        p: 3..7
        n: p + (8..12 step 2)
        R^2: 0.5..0.8 step 0.02

proof:
  - line: R^2_adj = 1 - (RSS/(n - p))/(TSS/(n - 1))
    reason: "The definition: each sum of squares is divided by its degrees of freedom."
  - line: RSS/TSS = 1 - R^2
    reason: Rearrange the definition of `R^2`.
  - line: R^2_adj = 1 - (1 - R^2) (n - 1)/(n - p)
    reason: Substitute, and collect the two divisors.

questions:
  - ask: Can a feature of pure noise raise adjusted `R^2`?
    answer: >-
      Yes. Adjusted `R^2` rises exactly when the new feature's t statistic is above 1 in size, which
      pure noise manages about one time in three.
  - ask: When can `R^2` be negative?
    answer: >-
      Whenever the model does worse than the mean price: on test data, or when it is fitted without
      an intercept. In the second case some packages switch to an uncentred `TSS`, so their figures
      cannot be compared.

model:
  extends: sums of squares
  sizes: {p: [3, 4, 5], features: [2, 3, 4]}
  given: {rest: real n features}
  define:
    X: "[ones(n), rest]"
    r^2: R^2
    s^2: RSS/(n - p)
    MSE: s^2
    MST: s_y^2
    R^2_adj: 1 - s^2/s_y^2
