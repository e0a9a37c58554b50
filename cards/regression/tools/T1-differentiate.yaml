id: T1
title: Differentiate

statement: >-
  Four moves build every derivation here, and D-V-T-A names them: Differentiate, Variance, Trace,
  Add and subtract. This first one finds minima. A squared-error loss has only a constant, a linear
  term and a quadratic term, so two rules are enough.
display:
  - d(a'w)/dw = a
  - d(w'A w)/dw = (A + A') w
  - A = A' => d(w'A w)/dw = 2 A w

key_move: >-
  Think of `a w` and `a w^2` from school, whose derivatives are `a` and `2 a w`. Then check that the
  answer is a column, shaped like `w`.
slip: Writing `2 A w` without checking that `A` is symmetric.

symbols:
  a: a column of constants, such as one house's features
  A: a square matrix of constants
  w: the weights that you differentiate by, as a column

questions:
  - ask: What are the gradients of `a'w` and `w'A w` with respect to `w`?
    answer: >-
      `a` and `(A + A') w`. The second becomes `2 A w` when `A` is symmetric, as `X'X` always is.
  - ask: Use the matrix rules to find the gradient of `||y - X w||^2`.
    answer: >-
      Expand it to `y'y - 2 (X'y)'w + w'X'X w`. The constant gives nothing, the linear term gives
      `-2 X'y`, and the quadratic gives `2 X'X w`.
  - ask: What does D-V-T-A stand for, and what is each move for?
    answer: >-
      Differentiate, to find a minimum. Variance of a linear map, to carry noise into an estimate.
      Trace, to average a sum of squares. Add and subtract, to split an error into parts.

problems:
  - name: gradient
    story: >-
      Two weights of a price model have the loss `w'A w - 2 a'w`. Find its gradient at the weights
      `w`.
    givens:
      A: "[[2..5, 1], [1, 2..5]]"
      a: "[1..6, 1..6]"
      w: "[1..3, 1..3]"
    asks: d(w'A w - 2 a'w)/dw
    value: 2 A w - 2 a
    slips:
      - wrong: A w - 2 a
        says: You lost the 2 on the quadratic term, where `w` appears twice.
      - wrong: 2 A w + 2 a
        says: You lost the minus sign on the linear term.
