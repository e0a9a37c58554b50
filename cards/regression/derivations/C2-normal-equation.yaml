id: C2
title: The normal equation
level: core
target: 3:00
prerequisites: [C1]
tools: [T1]

statement: >-
  The squared error is a bowl in the weights, and the normal equation finds its bottom. The bottom
  is a single point exactly when `X` has full column rank.
display:
  - X'X w_hat = X'y
  - w_hat = (X'X)^-1 X'y

task: >-
  Starting from the loss `L = ||y - X w||^2`, derive the equation that the best weights `w_hat`
  satisfy. Solve it, and show when that solution is the one and only minimum.
asked_as:
  - >-
    You have many features and a squared-error loss. Get me the weights in closed form, and convince
    me that nothing does better.
  - Fit a linear model in matrix notation. When is the answer unique?

key_move: >-
  Multiply the loss out into a constant, a linear term and a quadratic form. The two cross terms are
  the same number.
slip: >-
  Inverting `X X'`, which is the wrong size, or inverting `X'X` without saying that `X` has full
  column rank.

symbols:
  v: any direction in which the weights might move

derivation:
  - line: L = ||y - X w||^2 = (y - X w)'(y - X w)
    reason: A squared length is a vector's product with itself.
  - line: L = y'y - 2 w'X'y + w'X'X w
    reason: "`y'X w` is a single number, so it equals its transpose `w'X'y`, and the two merge."
  - line: grad L = -2 X'y + 2 X'X w
    reason: The linear rule, then the quadratic rule with the symmetric matrix `X'X`.
  - line: grad L = 0 => X'X w_hat = X'y
    reason: At the bottom of the bowl, the ground is flat in every direction.
  - line: grad^2 L = 2 X'X >>= 0
    reason: >-
      For any `v`, `v'X'X v = ||X v||^2 >= 0`. So the loss is convex, and a flat point is a minimum.
  - line: w_hat = (X'X)^-1 X'y
    reason: >-
      With full column rank, `X v` is zero only when `v` is. Then `X'X` is invertible, and the
      minimum is unique.

slips:
  - wrong: w_hat = (X X')^-1 X'y
    says: You inverted `X X'`, which is `n` by `n`. You need the `p` by `p` matrix `X'X`.
  - wrong: grad L = -2 X'y + X'X w
    says: You lost the 2 on the quadratic term, where `w` appears twice.
  - wrong: L = y'y + 2 w'X'y + w'X'X w
    says: You lost the minus sign on the cross terms.
  - wrong: grad^2 L = X'X
    says: You dropped the 2 when you differentiated the gradient.

questions:
  - ask: What does the normal equation say geometrically?
    answer: >-
      Rearranged, it is `X'(y - X w_hat) = X'e = 0`. The residuals are normal, meaning
      perpendicular, to every column, so the fit is the point of the column space nearest to `y`.
  - ask: Two columns of `X` are identical. What becomes of the weights, and of the fitted prices?
    answer: >-
      `X'X` is singular and the bowl has a flat valley, so infinitely many weights tie for the
      minimum. All of them give the same fitted prices, because the projection is still unique.
  - ask: Why is the least-squares solution a minimum, and not a maximum or a saddle?
    answer: >-
      The Hessian is `2 X'X`, and `v'X'X v = ||X v||^2` is never negative. The loss is convex, so
      any flat point is a global minimum.

model:
  extends: fit
  given: {w: real p}
  variable: w
  define:
    L(w): "||y - X w||^2"
    Hessian: grad^2 L
    gradient: grad L
  defaults:
    wstar: w_hat
  synonyms: {hess: Hessian, grad: gradient}
  variants:
    gradient: [gradient]
    L: ["||y - X w||^2"]
  cases:
    at the optimum: {set: {w: w_hat}}
steps:
  the condition for a minimum:
    - X'y - X'X w
    - X'(y - X w_hat)
    - "||X (w - w_hat)||^2"
results:
  the normal equation or its solution:
    - X'X w_hat = X'y
    - X'X w = X'y
    - (X'X)^-1 X'y
  why the minimum is unique:
    [2 X'X, "||X (w - w_hat)||^2", rank, invertible, convex, definite, uniq, indep, singular]
