id: F16
title: The lasso's soft threshold
prerequisites: [F15]
proved_by: [C11]

statement: >-
  With orthonormal features and the loss `RSS + lambda ||w||_1`, lasso moves each least-squares
  weight `lambda/2` toward zero, and stops it there if it arrives.
display:
  - X'X = I => w_hat_lasso_j = sign(w_hat_j) max(|w_hat_j| - lambda/2, 0)

key_move: Set the sign aside, take a fixed toll from the size, stop at zero, and put the sign back.
slip: >-
  Taking off `lambda`. That belongs to the loss with `RSS/2`; with the whole `RSS`, the square's 2
  halves the threshold.

symbols:
  lambda: the price charged for each unit of absolute weight
  w_hat_lasso_j: what lasso leaves of the weight on feature `j`
  sign: "the direction of a number: 1 above zero, -1 below it"

parts:
  - name: lasso
    prompt: >-
      The features are orthonormal and the loss is `RSS + lambda ||w||_1`. Type the lasso weight on
      feature `j`, using its least-squares weight `w_hat_j` and `lambda`.
    asks: w_hat_lasso_j
    answer: sign(w_hat_j) max(|w_hat_j| - lambda/2, 0)
    slips:
      - wrong: sign(w_hat_j) max(|w_hat_j| - lambda, 0)
        says: >-
          You took off `lambda`, which suits a loss of `RSS/2`. Here the threshold is `lambda/2`.
      - wrong: max(|w_hat_j| - lambda/2, 0)
        says: You dropped the sign. A negative weight stays negative.
      - wrong: sign(w_hat_j) (|w_hat_j| - lambda/2)
        says: You let a small weight cross zero. It stops there.
      - wrong: sign(w_hat_j) max(w_hat_j - lambda/2, 0)
        says: You dropped the absolute value, which wipes out every negative weight.
      - wrong: max(w_hat_j - lambda/2, 0)
        says: You handled only positive weights. Negative ones move up toward zero.
      - wrong: w_hat_j/(1 + lambda)
        says: You wrote ridge, which rescales and never reaches zero.
      - wrong: sign(w_hat_j) min(|w_hat_j| - lambda/2, 0)
        says: You used the minimum. The size that remains cannot be negative.
      - wrong: sign(w_hat_j) max(|w_hat_j| + lambda/2, 0)
        says: You moved the weight away from zero.
    problem:
      story: >-
        The features are orthonormal, and least squares gives distance from the station a weight of
        {w_hat_j}. Find its lasso weight under the loss `RSS + lambda ||w||_1`, with
        `lambda = {lambda}`.
      givens:
        w_hat_j: "-14..9"
        lambda: 2..12 step 2
      require:
        - w_hat_j != 0

questions:
  - ask: Why does lasso give exact zeros, when ridge does not?
    answer: >-
      Near zero, the pull of `w^2` fades to nothing, so any signal at all keeps a weight alive. The
      pull of `|w|` stays at full strength, and a weak signal cannot overcome it.
  - ask: One book's lasso threshold is `lambda` and another's is `lambda/2`. Which is right?
    answer: >-
      Both, for their own losses: `RSS/2` gives `lambda`, and `RSS` gives `lambda/2`. scikit-learn's
      Lasso divides `RSS` by `2 n`, so its alpha is our `lambda/(2 n)`. State your loss first.

model: {extends: ridge, define: {X: basis}, synonyms: {w: w_hat}}
