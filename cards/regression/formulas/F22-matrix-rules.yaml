id: F22
title: Three matrix rules
prerequisites: [T1, T2]
tools: [T1, T2]

statement: >-
  Two gradients and one variance do most of the work in regression. Gradients are columns, shaped
  like `w`. The quadratic rule needs a square `A`; the variance rule takes any fixed `A` whose shape
  fits.
display:
  - d(a'w)/dw = a
  - d(w'A w)/dw = (A + A') w
  - Var(A eps) = A Var(eps) A'

key_move: Do the scalar version first, then place the transposes so that the shapes fit.
slip: Writing `2 A w` for every `A`. It needs a symmetric one, such as `X'X`.

symbols:
  a: a column of constants, such as one house's features
  A: a matrix of constants, not necessarily symmetric
  w: the weights that you differentiate by, as a column
  u: the noise less its mean

parts:
  - name: linear
    prompt: "`a` is a fixed column. Type the gradient of `a'w` with respect to `w`, as a column."
    asks: d(a'w)/dw
    answer: a
    slips:
      - wrong: w
        says: You differentiated by `a`. The variable is `w`.
      - wrong: 2 a
        says: You borrowed the 2 from the quadratic rule.
      - wrong: a'w
        says: You left `w` in. A linear function has a constant gradient.
      - wrong: a + w
        says: You used the product rule, but `a` is a constant.
      - wrong: 0
        says: You treated the whole product as a constant. It changes with `w`.
      - wrong: "-a"
        says: You added a minus sign. That comes only from a residual such as `y - X w`.
    problem:
      story: >-
        A house has the features `a`, so the weights `w` price it at `a'w`. Find the gradient of
        that price with respect to `w`.
      givens:
        a: "[1, 2..6, 60..200 step 5]"

  - name: quadratic
    prompt: >-
      `A` is a fixed square matrix, not necessarily symmetric. Type the gradient of `w'A w` with
      respect to `w`, as a column.
    asks: d(w'A w)/dw
    answer: (A + A') w
    slips:
      - wrong: 2 A w
        says: You assumed that `A` is symmetric. In general, one term has `A'`.
      - wrong: A w
        says: You differentiated only one `w`. It appears twice.
      - wrong: A'w
        says: You differentiated only the right-hand `w`. It appears twice.
      - wrong: 2 A'w
        says: You doubled one term. The other has `A` untransposed.
      - wrong: A + A'
        says: You gave the Hessian. The gradient still holds a `w`.
      - wrong: (A - A') w
        says: You subtracted. The product rule adds its two terms.
      - wrong: (A + A') w/2
        says: You halved it, which suits `w'A w/2`.
      - wrong: 2 (A + A') w
        says: You doubled twice. `A + A'` already plays the part of the 2.
    problem:
      story: >-
        A price model's two weights are penalised by `w'A w`. Find the gradient of the penalty at
        the weights `w`.
      givens:
        A: "[[1..4, 2..5], [-2..1, 1..4]]"
        w: "[1..4, 1..3]"

  - name: variance
    prompt: >-
      `A` is a fixed matrix and `eps` is a random column. Type the covariance matrix of `A eps`,
      using `A` and `Var(eps)`.
    asks: Var(A eps)
    answer: A Var(eps) A'
    model:
      sizes: {k: [3, 5, 4]}
      given: {A: real k p}
    slips:
      - wrong: A' Var(eps) A
        says: >-
          You put the transpose on the wrong side. The left factor is `A`, just as it meets `eps`.
      - wrong: A Var(eps)
        says: You used `A` once. A variance is quadratic, so it appears on both sides.
      - wrong: A Var(eps) A
        says: You forgot to transpose the second `A`.
      - wrong: A^2 Var(eps)
        says: You copied the scalar rule. With matrices, one `A` goes on each side.
      - wrong: A A' Var(eps)
        says: You moved `A'` past the covariance. Matrices do not commute.
      - wrong: Var(eps)
        says: You dropped `A`. Adding a constant leaves a variance alone, but multiplying does not.
      - wrong: A Var(eps) A^-1
        says: You used the inverse. It is the transpose, and `A` need not even be square.
    problem:
      story: >-
        Two houses' price shocks have the covariance matrix `Var(eps)`. Each row of `A` gives one
        investor's stakes in the two. Find the covariance matrix of the investors' gains, `A eps`.
      givens:
        A: "[[1, 1..3], [0, 1..3]]"
        Var(eps): "[[2..5, 1], [1, 2..5]]"

proof:
  - line: a'w = sum_j a_j w_j => d(a'w)/dw = a
    reason: Each weight appears in one term, multiplied by its own entry of `a`.
  - line: d(w'A w)/dw = A w + A'w = (A + A') w
    reason: >-
      The product rule. Freeze the right-hand `w` and the linear rule gives `A w`; freeze the
      left-hand one and it gives `A'w`.
  - line: u = eps - E[eps]
    reason: >-
      A covariance matrix is the expected outer product of such deviations, and that of `A eps` is
      `A u`.
  - line: Var(A eps) = E[A u u' A'] = A E[u u'] A' = A Var(eps) A'
    reason: Transposing reverses the order, and the constant matrices come outside.

questions:
  - ask: What is the gradient of `||w||^2`?
    answer: It is `w'A w` with `A = I`, so the gradient is `2 w`. That is the term that ridge adds.
  - ask: What does the rule for `Var(A eps)` say when `A` is a single row?
    answer: >-
      With `A = a'` it gives the number `a' Var(eps) a`. A variance cannot be negative, which is why
      every covariance matrix is positive semi-definite.

model:
  sizes: {p: [4, 3, 2]}
  indices: {i: p, j: p}
  variable: w
  given: {a: real p, w: real p, A: real p p, centre: real p, Omega: spd p, sigma: positive}
  noise: {eps: "N(centre, Omega)"}
  synonyms: {e: eps}
