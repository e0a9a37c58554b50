"""Words, accents and subscripts to whole symbols, so that the parser sees each as one token."""

from derivcli.notation import english, spelling
from derivcli.notation.differentials import with_differentials
from derivcli.notation.lexer import CLOSERS, OPENERS, Token, outermost
from derivcli.notation.subscripts import Spelt, TokenStream, read_indices, read_suffixes
from derivcli.notation.tree import Accent, Symbol
from derivcli.notation.vocabulary import Vocabulary
from derivcli.notation.words import Piece, split_word

_ARITHMETIC = frozenset("+-±*/^")
_STARTS_OPERAND = frozenset({"word", "greek", "number", "accent", "function", "fraction", "|", "‖"})
_STATISTICS = {"Var": 1, "SD": 1, "mean": 1, "Cov": 2, "Corr": 2}
_TAKES_INDICES = frozenset({"sum", "prod"})


def named(
    tokens: list[Token], vocabulary: Vocabulary, *, prose: bool = False, whole_labels: bool = False
) -> list[Token]:
    """Replace words by "symbol" and "function" tokens and, where prose is allowed, "prose"."""
    stream = TokenStream(with_differentials(tokens, vocabulary), vocabulary, whole_labels)
    return _Namer(stream, prose).run()


class _Namer:
    def __init__(self, stream: TokenStream, prose: bool) -> None:
        self.stream = stream
        self.vocabulary = stream.vocabulary
        self.prose = prose
        self.out: list[Token] = []
        self.has_table = any(token.text.startswith("\\begin") for token in stream.tokens)
        self.is_r = any(
            token.text in ("%*%", "solve", "crossprod", "<-") for token in stream.tokens
        )

    def run(self) -> list[Token]:
        while (token := self.stream.take()).kind != "end":
            match token.kind:
                case "word":
                    self.word(token)
                case "greek":
                    self.greek(token)
                case "accent":
                    self.accented(token, spelling.ACCENTS[token.text])
                case "function" if not self.names_a_symbol(token):
                    self.function(token, token.text)
                case "function":
                    self.symbol(token, Symbol(token.text))
                case "^" if self.stream.take_transpose():
                    self.out.append(token._replace(kind="'"))
                case "_" if self.out and self.out[-1].kind in (*CLOSERS, "'", "number"):
                    self.out += [token, *read_indices(self.stream)]
                case "abbreviation":
                    self.out.append(token._replace(kind="prose"))
                case "&" if not self.has_table:
                    continue
                case _:
                    self.out.append(token)
        return self.out

    def word(self, token: Token) -> None:
        if self.has_table and token.text in english.SUPPOSING | {"otherwise", "else"}:
            return None
        if token.text in ("p", "f") and self.has_density_next():
            self.stream.take_group()
            return self.emit(token, Spelt(Symbol("density")))
        if token.text == "zero" and (not self.prose or (self.out and self.out[-1].kind == "=")):
            self.stream.skip(self.stream.peek().text in ("vector", "matrix"))
            return self.out.append(token._replace(kind="number", text="0"))
        if self.statistic_of(token):
            return None
        if function := self.function_meant(token):
            return self.function(token, function)
        if token.text in spelling.ACCENTS and self.is_prefix_accent(token):
            return self.accented(token, spelling.ACCENTS[token.text])
        if self.label_first(token):
            return None
        is_english_in = token.text == "in" and self.prose and not self.in_subscript()
        if token.text in spelling.WORD_COMPARISONS and not is_english_in:
            return self.out.append(token._replace(kind=spelling.WORD_COMPARISONS[token.text]))
        bracketed = self.stream.peek().kind in ("(", "[") and not self.stream.peek().gap
        pieces = split_word(token.text, self.vocabulary, bracketed=bracketed)
        if self.prose and self.is_prose(token, pieces):
            return self.prose_word(token)
        if pieces is None or token.text in spelling.FUNCTIONS or self.is_new_name(token, pieces):
            pieces = (Piece(Symbol(token.text)),)
        for piece in pieces:
            self.piece(token, piece, is_last=piece is pieces[-1])
            token = token._replace(gap=0)

    def piece(self, token: Token, piece: Piece, *, is_last: bool) -> None:
        if piece.symbol and is_last:
            self.symbol(token, piece.symbol)
        elif piece.symbol:
            self.emit(token, Spelt(piece.symbol))
        elif piece.sign == "'":
            self.out.append(token._replace(kind="'"))
        elif piece.sign == "²" and is_last and (squared := self.out.pop().symbol):
            self.emit(token, read_suffixes(self.stream, Spelt(squared, is_squared=True)))
        else:
            self.function(token, piece.sign)

    def greek(self, token: Token) -> None:
        function = {"Sigma": "sum", "Pi": "prod", "Phi": "Phi", "phi": "phi"}.get(token.text)
        following = self.stream.peek().kind
        takes = (
            ("(", "[", *"^"[: function == "Phi"])
            if function == token.text
            else ("_", *OPENERS, *_STARTS_OPERAND)
        )
        if function and following in takes and not self.vocabulary.has_letter(token.text):
            self.function(token, function)
        else:
            self.symbol(token, Symbol(token.text))

    def function_meant(self, token: Token) -> str | None:
        following = self.stream.peek()
        if len(token.text) == 1 or token.text in ("Phi", "phi"):
            return self.letter_function(token.text, following)
        if following.kind == "number" and token.text + following.text in spelling.FUNCTIONS:
            if not following.gap and self.stream.peek(1).kind == "(":
                return token.text + self.stream.take().text
        function = spelling.FUNCTIONS.get(token.text.lower())
        if function is None or self.names_a_symbol(token):
            return None
        if token.text.lower() in spelling.PREFIX_FUNCTIONS:
            starts = (*OPENERS, "_", "^", *_STARTS_OPERAND)
            return function if following.kind in starts and not self.is_english(following) else None
        is_call = following.kind in OPENERS and not (following.gap and self.prose)
        return function if is_call else None

    def letter_function(self, letter: str, following: Token) -> str | None:
        is_free = not self.vocabulary.has_letter(letter)
        is_call = following.kind in OPENERS
        has_comma = is_call and any(t.kind == "," for t in self.stream.inside_next_bracket())
        match letter:
            case "E" if is_free and self.vocabulary.names and not self.is_english(following):
                return "E" if is_call or following.kind in ("_", *_STARTS_OPERAND) else None
            case "P" | "p" if is_call:
                inside = self.stream.inside_next_bracket()
                return "P" if any(t.kind in spelling.COMPARISONS for t in inside) else None
            case "E" | "Phi" | "phi" if is_free and (
                is_call or (following.kind, letter) == ("^", "Phi")
            ):
                return letter
            case "V" if is_free and is_call and self.vocabulary.names and not following.gap:
                return "Var"
            case "N" if has_comma:
                return "N"
            case "c" | "t" if has_comma:
                return "array" if letter == "c" else "qt"
            case "t" if following.kind == "(" and not following.gap:
                return "transpose" if self.is_r or (is_free and self.vocabulary.names) else None
        return None

    def statistic_of(self, token: Token) -> bool:
        """`var_x` and `cov_xz`, as programmers name them, for `Var(x)` and `Cov(x, z)`."""
        function, stream = spelling.FUNCTIONS.get(token.text.lower()), self.stream
        if (
            function not in _STATISTICS
            or stream.peek().kind != "_"
            or stream.peek(2).kind in OPENERS
        ):
            return False
        label = stream.peek(1)
        pieces = label.kind in ("word", "greek") and split_word(
            label.text, self.vocabulary, bracketed=False
        )
        symbols = [piece.symbol and self.vocabulary.find(piece.symbol) for piece in pieces or ()]
        if (
            len(symbols) != _STATISTICS[function]
            or not all(symbols)
            or self.vocabulary.find(Symbol(token.text, "", label.text))
        ):
            return False
        stream.skip(2)
        self.out += [token._replace(kind="function", text=function), label._replace(kind="(")]
        for symbol in symbols:
            self.out += [label._replace(kind="symbol", symbol=symbol), label._replace(kind=",")]
        self.out[-1] = label._replace(kind=")")
        return True

    def has_density_next(self) -> bool:
        """The bracket of `p(y_i | x_i)` or `f(y; w)`."""
        kinds = [token.kind for token in self.stream.inside_next_bracket()]
        is_event = not spelling.COMPARISONS.isdisjoint(kinds)
        return (
            self.stream.peek().kind == "("
            and not is_event
            and (kinds.count("|") == 1 or ";" in kinds)
        )

    def names_a_symbol(self, token: Token) -> bool:
        """`Var` alone, or `Var_naive`, where a card or a page has such a name."""
        following, label = (
            self.stream.peek(),
            self.stream.peek(1 + (self.stream.peek(1).kind == "{")),
        )
        if following.kind == "_" and token.text.lower() in ("var", "cov", "mean", "variance"):
            is_variable = self.vocabulary.has_letter(label.text)
            return label.text.lower() in self.vocabulary.labels_of(token.text) or not is_variable
        is_applied = following.kind in (*OPENERS, *_STARTS_OPERAND) and not self.is_english(
            following
        )
        is_operator = token.text in ("grad", "hess") and following.kind in ("^", "_")
        return not (is_applied or is_operator) and bool(self.vocabulary.find(Symbol(token.text)))

    def function(self, token: Token, function: str) -> None:
        self.out.append(token._replace(kind="function", text=function))
        if self.stream.peek().kind == "_" and function in _TAKES_INDICES:
            self.out += [self.stream.take(), *read_indices(self.stream)]

    def is_prefix_accent(self, token: Token) -> bool:
        following = self.stream.peek(self.stream.peek().kind == "_")
        is_name = following.kind in ("word", "greek") and not self.is_english(following)
        is_accent = token.text in ("hat", "bar", "tilde", "ddot")
        return is_accent and (is_name or following.kind in ("(", "{"))

    def accented(self, token: Token, accent: Accent) -> None:
        """`\\hat w`, `\\hat{w_j}`, `hat(w)`: move the accent behind the name that it is on."""
        stream = self.stream
        if stream.peek().kind == "_":
            stream.take()
        inside = stream.take_group() if stream.peek().kind in OPENERS else [stream.take()]
        first = inside[0] if inside else token._replace(kind="end")
        if first.kind == "accent":
            mark = token._replace(kind="combining", text=accent, gap=0)
            return stream.push(
                [first._replace(gap=token.gap), *inside[1:], mark] if inside[1:] else [first]
            )
        is_run = first.kind == "word" and len(first.text) > 1 and not self.is_one_name(first)
        if accent == "bar" and len(inside) >= 1 and (is_run or _has_operator(inside)):
            brackets = [token._replace(kind=kind, gap=0) for kind in "()"]
            stream.push([brackets[0], *inside, brackets[1]])
            return self.function(token, "mean")
        if first.kind not in ("word", "greek", "function"):
            return self.out.append(token._replace(kind="unknown", text=f"\\{token.text}"))
        if first.kind == "function" or first.text.lower() in spelling.FUNCTIONS:
            return stream.push(inside)
        rest = [first._replace(text=first.text[1:], gap=0)] if is_run else []
        base = first._replace(text=first.text[0]) if is_run else first
        mark = base._replace(kind="combining", text=accent, gap=0)
        stream.push([base._replace(start=token.start, gap=token.gap), mark, *rest, *inside[1:]])

    def is_one_name(self, token: Token) -> bool:
        pieces = split_word(token.text, self.vocabulary, bracketed=False)
        return pieces is None or len(pieces) == 1

    def label_first(self, token: Token) -> bool:
        """`train MSE` and `train_MSE`, for `MSE_train`."""
        joined = self.stream.peek().kind == "_"
        base = self.stream.peek(joined + (self.stream.peek(joined).kind == "{"))
        if base.kind != "word" or len(base.text) < 3 or base.text in spelling.GREEK_SPELLINGS:
            return False
        found = len(token.text) > 2 and self.vocabulary.find(Symbol(base.text, "", token.text))
        if not found:
            return False
        if joined:
            self.stream.take()
        self.stream.take_group() if self.stream.peek().kind == "{" else self.stream.take()
        self.symbol(token, found)
        return True

    def in_subscript(self) -> bool:
        kinds = [token.kind for token in self.out[-6:] if token.kind not in ("symbol", ",", "≠")]
        return kinds[-2:] in (["_", "{"], ["_", "("])

    def symbol(self, token: Token, symbol: Symbol) -> None:
        if symbol == Symbol("t") and (arguments := self.stream.take_quantile()):
            self.stream.push(arguments)
            self.function(token, "qt")
        else:
            self.emit(token, read_suffixes(self.stream, Spelt(symbol)))

    def emit(self, token: Token, spelt: Spelt) -> None:
        symbol = self.vocabulary.find(spelt.symbol) or spelt.symbol
        end = max(token.end, self.stream.end_of_taken)
        self.out.append(token._replace(kind="symbol", symbol=symbol, end=end))
        if spelt.is_squared:
            self.out += [Token("^", "^", end, end), Token("number", "2", end, end)]

    def is_english(self, token: Token) -> bool:
        if (
            not self.prose
            or token.kind != "word"
            or token.text.lower() in spelling.PREFIX_FUNCTIONS
        ):
            return False
        after = self.stream.peek(1)
        if after.kind in ("_", "(", "[", "combining") and not after.gap:
            return False
        return _looks_english(token.text, split_word(token.text, self.vocabulary, bracketed=False))

    def is_prose(self, token: Token, pieces: tuple[Piece, ...] | None) -> bool:
        before = self.out[-1] if self.out else Token(";", "", 0, 0)
        after, second = self.stream.peek(), self.stream.peek(1)
        if token.text in ("a", "A", "I") and before.kind not in _ARITHMETIC | spelling.COMPARISONS:
            is_article = token.text == "a" and before.kind == "prose" and after.gap > 0
            return is_article and after.kind == "word" and self.is_english(after)
        if not _looks_english(token.text, pieces):
            return False
        if after.kind == "word" and after.text == "of":
            return True
        if (
            not after.gap
            and after.kind in ("-", "'", "/")
            and second.kind == "word"
            and not second.gap
        ):
            return before.kind not in _ARITHMETIC | spelling.COMPARISONS or pieces is None
        if not after.gap and after.kind in ("_", "^", "*", "number", "combining"):
            return False
        if (
            before.kind in _ARITHMETIC
            and len(self.out) > 1
            or before.kind in spelling.COMPARISONS - {"→", "~"}
        ):
            return False
        if token.text.lower() in english.SHORT_WORDS | english.SUPPOSING:
            return after.kind != "=" or after.gap > 0
        is_defined = after.kind == "=" or (after.kind == "(" and not after.gap)
        opens_clause = before.kind != "prose" or before.text.lower() in (
            *english.DEFINING,
            "so",
            "and",
        )
        return not (opens_clause and (is_defined or after.kind in ("+", "*", "/")))

    def prose_word(self, token: Token) -> None:
        """Take in what is glued on: "first-order", "group's"."""
        stream = self.stream
        while not stream.peek().gap and stream.peek().kind in ("-", "'", "/", "!", "word"):
            if stream.peek().kind in ("-", "/") and stream.peek(1).kind != "word":
                break
            token = token._replace(end=stream.take().end)
        self.out.append(token._replace(kind="prose"))

    def is_new_name(self, token: Token, pieces: tuple[Piece, ...]) -> bool:
        """`ll = ...` and `Xp := ...` define names, where `Xv = 0` is about a product."""
        before = self.out[-1] if self.out else Token(";", "", 0, 0)
        after = self.stream.peek()
        is_defined = before.kind in ("prose", ",", ";", ":", "⇒") and after.kind in ("=", ":")
        if not is_defined or len(pieces) == 1 or not self.vocabulary.names:
            return False
        is_declared = after.text == ":=" or before.text.lower() in ("let", "define")
        is_initials = (
            len(token.text) in (3, 4)
            and token.text.islower()
            and not any(p.symbol and (p.symbol.accent or p.symbol.indices) for p in pieces)
        )
        return (
            is_declared
            or pieces[0].cost >= 2
            or (pieces[-1].cost > 2 and self.stream.peek(1).text != "0")
            or (is_initials and not any(name in token.text for name in spelling.GREEK))
        )


def _has_operator(tokens: list[Token]) -> bool:
    return any(token.kind in _ARITHMETIC for token in outermost(tokens, 0))


def _looks_english(word: str, pieces: tuple[Piece, ...] | None) -> bool:
    if word.lower() in english.SHORT_WORDS and word[1:].islower():
        return True
    if pieces is None or word.lower() in spelling.FUNCTIONS:
        return True
    if len(word) < 3 or not word[1:].islower():
        return False
    bases = [piece.symbol.base for piece in pieces if piece.symbol]
    if len(pieces) == 1:
        return len(bases[0]) > 3 and bases[0] not in spelling.GREEK if bases else False
    is_spelt_out = any(len(base) > 1 for base in bases) or any(
        p.symbol and p.symbol.accent for p in pieces
    )
    return (
        not is_spelt_out
        and any(vowel in word[1:] for vowel in "aeiou")
        and len(bases) == len(pieces)
    )
