id: D15
title: Frisch-Waugh-Lovell, and variance inflation
level: research
target: 6:00
prerequisites: [C4, C6, F3]
tools: [T2]

statement: >-
  A feature's weight in a multiple regression is the slope on the part of it that the other features
  cannot predict. The smaller that part, the larger the weight's variance.
display:
  - b = (x'M y)/(x'M x)
  - Var(b) = sigma^2/(S_xx (1 - R_x^2))

task: >-
  Least squares gives `y = x b + Z c + e`, where `Z` includes the intercept. With
  `M = I - Z (Z'Z)^-1 Z'`, derive `b` in terms of `x`, `y` and `M`. Then, for fixed features and
  noise covariance `sigma^2 I`, write `Var(b)` using `S_xx` and `R_x^2`, the `R^2` of `x` on `Z`.
asked_as:
  - >-
    What does "controlling for the other variables" really do? Get one coefficient of a multiple
    regression from a simple one, and use that to find its variance.
  - Where does the variance inflation factor come from? Start by partialling out the other features.

key_move: >-
  Multiply the fitted equation by `M`, the residual maker of the other features. It wipes out `Z`,
  and leaves `e` alone.
slip: >-
  Removing the other features from `y` but not from `x`. It is `x` that must be cleaned; cleaning
  `y` is optional.

symbols:
  x: the floor areas, the one feature whose weight you want
  Z: the other features, such as rooms and age, with a column of ones
  b: the fitted weight on area in the full regression
  c: the fitted weights on the other features
  e: the residuals of the full regression
  M: the residual maker of `Z`; `M x` is the area that rooms and age cannot predict
  R_x^2: the `R^2` that you get by predicting area from the other features
  VIF: the variance inflation factor, `1/(1 - R_x^2)`

derivation:
  - line: M Z = 0, M e = e
    reason: "`Z` predicts itself perfectly, and the residuals are already orthogonal to it."
  - line: M y = M x b + e
    reason: Multiply the fitted equation by `M`. The other weights vanish.
  - line: x'M y = x'M x b
    reason: Multiply by `x'`. The residuals are orthogonal to `x` too.
  - line: b = (x'M y)/(x'M x) = ((M x)'(M y))/((M x)'(M x))
    reason: "`M` is symmetric and `M M = M`, so this is the slope of one residual on the other."
  - line: Var(b) = (x'M (sigma^2 I) M x)/(x'M x)^2 = sigma^2/(x'M x)
    reason: "`b` is a fixed row times `y`, so the variance rule applies."
  - line: x'M x = S_xx (1 - R_x^2)
    reason: It is the residual sum of squares of `x` on `Z`, whose total sum of squares is `S_xx`.
  - line: Var(b) = sigma^2/(S_xx (1 - R_x^2))
    reason: That is the one-feature variance `sigma^2/S_xx`, times `VIF = 1/(1 - R_x^2)`.

slips:
  - wrong: b = (x'M y)/(x'x)
    says: You cleaned `y` but regressed it on the raw `x`. The denominator needs `M` too.
  - wrong: Var(b) = sigma^2/S_xx
    says: That holds only when area is uncorrelated with the other features.
  - wrong: Var(b) = (sigma^2 (1 - R_x^2))/S_xx
    says: You have the factor upside down. Overlap raises the variance.

questions:
  - ask: Does regressing one residual on the other give the right standard error?
    answer: >-
      Nearly. Its residuals are those of the full fit, but the software divides their squares by
      `n - 1` and not `n - p`, since it cannot know about `Z`. If you did not clean `y`, even the
      residuals are wrong.
  - ask: What does the theorem say about fixed effects?
    answer: >-
      Let `Z` hold a dummy for each house. Then `M` subtracts each house's own mean, so regressing
      on demeaned data gives the same slope as fitting all those dummies.
  - ask: The other features explain 90% of the variation in area. What does that cost?
    answer: >-
      The factor is 10, so the standard error is about 3.2 times what it would be with no overlap
      and the same noise. It takes ten times the houses to make that up.

problems:
  - name: variance
    story: >-
      Area has `S_xx = {S_xx}`, and regressing it on the other features gives an `R^2` of {R_x^2}.
      The noise has variance {sigma^2}. Find the variance of the weight on area.
    givens:
      S_xx: one of 100, 200, 400, 500
      R_x^2: one of 0.2, 0.6, 0.75, 0.8, 0.9
      sigma^2: 20..100 step 20
    asks: Var(b)
    value: sigma^2/(S_xx (1 - R_x^2))
    slips:
      - {wrong: sigma^2/S_xx, says: You ignored the overlap with the other features.}
      - {wrong: (sigma^2 (1 - R_x^2))/S_xx, says: "You multiplied by `1 - R_x^2`. Divide by it."}

model:
  sizes: {n: [11, 7, 9]}
  indices: {i: n}
  given: {x: real n, rooms: real n, age: real n, beta: real, gamma: real 3, sigma: positive}
  noise: {eps: "N(0, sigma^2 I_n)"}
  define:
    Z: "[ones(n), rooms, age]"
    X: "[x, ones(n), rooms, age]"
    y: x beta + Z gamma + eps
    w_hat: (X'X)^-1 X'y
    b: "[1, 0, 0, 0]' w_hat"
    c: "[[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]] w_hat"
    e: y - X w_hat
    M: I - Z (Z'Z)^-1 Z'
    S_xx: sum_i (x_i - mean(x))^2
    R_x^2: 1 - ||x - Z (Z'Z)^-1 Z'x||^2/S_xx
  defaults:
    xbar: mean(x)
    H: Z (Z'Z)^-1 Z'
    P: H
    x_tilde: M x
    y_tilde: M y
    VIF: 1/(1 - R_x^2)
    RSS_x: x'M x
    TSS_x: S_xx
  synonyms: {M_Z: M, b_hat: b, c_hat: c}
steps:
  the other weights removed:
    - M Z
    - M x b
    - x'M x b
    - Z'(y - x b)
    - (Z'Z)^-1 Z'(y - x b)
    - x'M Z
  the variance before it is written with `R_x^2`: [sigma^2/(x'M x), sigma^2/((M x)'(M x))]
results:
  the weight: [(x'M y)/(x'M x), ((M x)'(M y))/((M x)'(M x)), ((M x)'y)/((M x)'(M x))]
  its variance: [sigma^2/(S_xx (1 - R_x^2)), (sigma^2/S_xx) VIF]
