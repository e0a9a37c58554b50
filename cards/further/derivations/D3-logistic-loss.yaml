id: D3
title: The logistic loss is convex
level: senior
target: 5:00
prerequisites: [C2, C3]
tools: [T1]

statement: >-
  The gradient of the logistic loss is the features times the errors in probability. Its Hessian is
  a weighted `X'X` with positive weights, so the loss is convex and any local minimum is global.
display:
  - grad L = X'(p - y)
  - grad^2 L = X'W X >>= 0
  - W = diag(p (1 - p))

task: >-
  With `z_i = x_i' w` and `p_i = 1/(1 + exp(-z_i))`, the loss is
  `L = -sum_i (y_i log(p_i) + (1 - y_i) log(1 - p_i))`. Find its gradient and Hessian in `w`, and
  show that it is convex.
asked_as:
  - >-
    You model whether a house sells within a month by logistic regression. Derive the gradient and
    Hessian of the loss. Can the optimiser get stuck?
  - Differentiate the cross-entropy of a logistic model twice, and prove that it is convex.

key_move: >-
  Work through the score `z_i`. The logistic curve has slope `p_i (1 - p_i)`, which cancels both
  denominators that the logs leave.
slip: >-
  Mixing up the log-likelihood and the loss. The loss is its negative, so its gradient has `p - y`.

symbols:
  X: the table of features, with a row for each house
  x_i: the features of house `i`, as a column
  y: for each house, 1 if it sold within a month and 0 if not
  z_i: the score of house `i`, the log of its odds of selling
  p: the chance that the model gives each house of selling within a month
  L: the loss, which is minus the log-likelihood
  W: the diagonal matrix of `p_i (1 - p_i)`, largest for houses that could go either way
  v: any direction in which the weights might move

derivation:
  - line: dp_i/dz_i = exp(-z_i)/(1 + exp(-z_i))^2 = p_i (1 - p_i)
    reason: The logistic curve's slope can be written with its own height.
  - line: dL/dz_i = (-y_i/p_i + (1 - y_i)/(1 - p_i)) p_i (1 - p_i) = p_i - y_i
    reason: The chain rule. The slope clears both denominators.
  - line: grad L = sum_i (p_i - y_i) x_i = X'(p - y)
    reason: The gradient of `z_i` is `x_i`. Add up over the houses.
  - line: grad^2 L = sum_i p_i (1 - p_i) x_i x_i' = X'W X
    reason: >-
      Only `p_i` depends on `w`, so use its slope again, and put the slopes on the diagonal of `W`.
  - line: v'X'W X v = sum_i p_i (1 - p_i) (x_i' v)^2 >= 0
    reason: >-
      Every term is a positive weight times a square. The loss curves down in no direction, so it is
      convex.

slips:
  - wrong: grad L = X'(y - p)
    says: That is the gradient of the log-likelihood. The loss has the opposite sign.
  - wrong: grad L = X'W (p - y)
    says: You kept the factor `p_i (1 - p_i)`. It cancels against the derivative of the logs.
  - wrong: grad^2 L = X'X
    says: You lost the weights `p_i (1 - p_i)`, which come from differentiating `p_i`.
  - wrong: grad^2 L = -X'W X
    says: That is the Hessian of the log-likelihood, which is concave.

questions:
  - ask: The loss is convex. Must it have a minimum?
    answer: >-
      No. If some weights separate the sold houses from the unsold perfectly, scaling them up keeps
      lowering the loss, and they run off to infinity. A ridge penalty restores a unique minimum.
  - ask: What does one step of Newton's method look like?
    answer: >-
      Subtract `(X'W X)^-1 X'(p - y)` from `w`. That is a weighted least-squares solve whose weights
      change at each step, hence the name iteratively reweighted least squares.
  - ask: What does the zero gradient say when the model has an intercept?
    answer: >-
      The column of ones gives `sum_i p_i = sum_i y_i`. On the training data, the mean predicted
      chance equals the share of houses that sold.

problems:
  - name: newton
    story: >-
      A logistic model has one feature `x` and no intercept, and `y` marks which of four houses
      sold. Starting from `w = 0`, where does one step of Newton's method put the weight?
    givens:
      x: "[1..3, 1..3, -2..-1, 1..4]"
      y: "[1, 0, 0..1, 1]"
    let: {p: 1/2, gradient: x'(p - y), curvature: p (1 - p) x'x}
    require: ["|gradient| > 0"]
    asks: w
    value: -gradient/curvature
    slips:
      - {wrong: gradient/curvature, says: You stepped uphill. Subtract the step.}
      - {wrong: -gradient/(x'x), says: "You left `p (1 - p)` out of the Hessian."}

model:
  sizes: {n: [11, 7, 9], features: [4, 3, 2]}
  indices: {i: n, j: features, k: features}
  given: {X: real n features, y: fraction n, w: real features, v: real features}
  variable: w
  define:
    x_i: X_i
    z: X w
    p: 1/(1 + exp(-z))
    L(w): -sum_i (y_i log(p_i) + (1 - y_i) log(1 - p_i))
  defaults:
    W: diag(p (1 - p))
    D: W
    S: W
    H: X'W X
    u: v
    a: v
    L_i: -(y_i log(p_i) + (1 - y_i) log(1 - p_i))
    sigma(z): 1/(1 + exp(-z))
steps:
  the chain rule through the logistic curve:
    - dp_i/dz_i
    - dp/dz
    - dp_i/dw
    - sigma'(z)
    - sigma'(z_i)
    - d log(p_i)/dz_i
    - dL/dz_i
    - y_i/p_i
    - log(1 + exp(z_i))
    - log(1 + exp(-z_i))
    - y_i (1 - p_i)
  why the Hessian is positive semi-definite:
    - (x_i' v)^2
    - (X v)' W (X v)
    - "||W^(1/2) X v||^2"
    - p_i (1 - p_i) > 0
    - p_i (1 - p_i) >= 0
    - W >>= 0
    - positive weight
    - weights are positive
    - positive diagonal
results:
  the gradient: [X'(p - y), sum_i (p_i - y_i) x_i, sum_i (p_i - y_i) X_ij]
  the Hessian: [X'W X, sum_i p_i (1 - p_i) x_i x_i', sum_i p_i (1 - p_i) X_ij X_ik]
  the conclusion: [convex, positive semi, positive definite, psd, X'W X >>= 0, v'X'W X v]
