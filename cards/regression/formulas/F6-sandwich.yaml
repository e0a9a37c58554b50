id: F6
title: The sandwich covariance
prerequisites: [F5]
proved_by: [C6]

statement: >-
  When the noise has any covariance `Omega`, with unequal variances or correlation between houses,
  nothing cancels. The bread `(X'X)^-1` sits on both sides of the meat `X' Omega X`.
display:
  - Var(w_hat | X) = (X'X)^-1 X' Omega X (X'X)^-1

key_move: >-
  The weights' error is a fixed matrix times the noise. Put that matrix on the left of `Omega`, and
  its transpose on the right.
slip: Collapsing it to `sigma^2 (X'X)^-1`, which needs `Omega = sigma^2 I`.

parts:
  - name: sandwich
    prompt: >-
      The noise has a general covariance matrix `Omega`. Type the covariance matrix of the
      least-squares weights, using `X` and `Omega`.
    asks: Var(w_hat | X)
    answer: (X'X)^-1 X' Omega X (X'X)^-1
    slips:
      - wrong: sigma^2 (X'X)^-1
        says: You assumed equal, uncorrelated noise. With a general `Omega`, nothing cancels.
      - wrong: (X'X)^-1 X' Omega X
        says: You left off the second slice of bread, `(X'X)^-1`.
      - wrong: X' Omega X (X'X)^-1
        says: You left off the first slice of bread, `(X'X)^-1`.
      - wrong: X' Omega X
        says: You gave only the meat. It needs `(X'X)^-1` on each side.
      - wrong: (X' Omega^-1 X)^-1
        says: You wrote the covariance of generalised least squares, a different estimator.
      - wrong: (X'X)^-1 X' Omega^-1 X (X'X)^-1
        says: You inverted `Omega`. More noise must mean more variance.
      - wrong: (X'X)^-1 X Omega X' (X'X)^-1
        says: You swapped the transposes in the meat. `Omega` is `n` by `n`, so `X'` comes first.
      - wrong: (X'X)^-1 Omega (X'X)^-1
        says: You dropped the `X'` and `X` that take `Omega` down to `p` by `p`.
    problem:
      story: >-
        Three houses are fitted with an intercept and a centred size score. Larger houses have
        noisier prices, as `Omega` shows. Find the 2 by 2 covariance matrix of the weights.
      givens:
        X: "[[1, -1], [1, 0], [1, 1]]"
        Omega: "[[1..4, 0, 0], [0, 5..8, 0], [0, 0, 9..16]]"

questions:
  - ask: >-
      `Omega` is unknown, and has more entries than you have houses. How can robust standard errors
      work?
    answer: >-
      You need only the `p` by `p` meat. For independent noise, put the squared residuals `e_i^2` on
      the diagonal of `Omega`. Each is a poor estimate, but their errors average out in
      `X' Omega X`. That is HC0; HC3 first divides each residual by `1 - h_ii`.
  - ask: Do robust standard errors change the weights?
    answer: >-
      No. The fit is the same; only its error bars change. To gain efficiency from `Omega` you would
      reweight the houses, which is generalised least squares.

model: {extends: correlated noise}
