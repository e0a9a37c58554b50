id: F2
title: The least-squares weights
prerequisites: [F1]
proved_by: [C2]

statement: >-
  The weights that minimise the summed squared errors solve the normal equation. When no column of
  `X` is a combination of the others, there is just one solution.
display:
  - X'X w_hat = X'y
  - w_hat = (X'X)^-1 X'y

key_move: >-
  At the best fit, the residuals are orthogonal to every column of `X`. Write that down and solve
  it: a matrix is undone by its inverse, on the left.
slip: >-
  Inverting `X X'`, which is `n` by `n`. There are `p` weights, so the matrix to invert is `p` by
  `p`.

parts:
  - name: weights
    prompt: Type the least-squares weights, using the feature table `X` and the prices `y`.
    asks: w_hat
    answer: (X'X)^-1 X'y
    slips:
      - wrong: (X X')^-1 X'y
        says: You inverted `X X'`, which is `n` by `n`. You need the `p` by `p` matrix `X'X`.
      - wrong: (X'X)^-1 X y
        says: You lost the transpose on the last `X`, so it cannot multiply `y`.
      - wrong: X'X X'y
        says: You forgot to invert `X'X`.
      - wrong: X'y (X'X)^-1
        says: You put the inverse on the right. It must cancel `X'X` from the left.
      - wrong: X (X'X)^-1 X'y
        says: You wrote the fitted prices, `X w_hat`. The weights have no leading `X`.
      - wrong: (X'X)^-1 y
        says: You dropped the `X'` that takes `n` prices down to `p` numbers.
      - wrong: X^-1 y
        says: You inverted `X`, which is not square.
      - wrong: X'y
        says: You stopped at `X'y`. That gives the weights only when `X'X = I`.
    problem:
      story: >-
        Three houses are fitted with an intercept and one feature, bedrooms above the town's norm.
        `y` holds their prices, in hundreds of thousands of dollars. Find both weights, intercept
        first.
      givens:
        X: "[[1, -1], [1, 0], [1, 1..2]]"
        y: "[1..4, 3..6, 5..9]"

questions:
  - ask: Why not just solve `X w = y` by inverting `X`?
    answer: >-
      With more houses than weights, `X` is not square and in general no `w` hits every price.
      Multiplying by `X'` leaves `p` equations in `p` unknowns, whose solution is the closest fit.
  - ask: Would you compute the weights by inverting `X'X`?
    answer: >-
      No. Forming `X'X` squares the condition number, so nearly collinear data lose twice as many
      digits. Factor `X` itself, by QR or the SVD.

model: {extends: fit, synonyms: {w: w_hat, beta: w_hat}}
