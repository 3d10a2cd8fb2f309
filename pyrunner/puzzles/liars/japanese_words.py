"""The words of Japanese sentences about who lies."""

from itertools import product

from pyrunner.language.japanese import HONORIFICS


def spelt(*parts: str) -> tuple[str, ...]:
    """Every way to take one word from each part. A part's words have | between them, and may be empty."""
    return tuple(filter(None, dict.fromkeys(map("".join, product(*(part.split("|") for part in parts))))))


_TRIBE = "族|村の人|村の住人"
_LIE = "うそ|嘘|ウソ"
_TRUTH = "本当|ほんとう|真実"
_SAYING = "を言って|をいって|を話して"
LIAR = (
    *spelt(_LIE, "つき|付き|吐き|ツキ"),
    "悪党",
    *spelt(_LIE, f"をついて|なんかついて|はついて|をつ|{_SAYING}"),
    *spelt(_LIE, "つき", _TRIBE),
)
HONEST = (
    *spelt("正直|しょうじき", f"|者|もの|な人|{_TRIBE}"),
    "騎士",
    *spelt(_TRUTH, "|のこと", _SAYING),
)
_IS = "|です|だ|である|いる|います|る|ます|う|ります|い|く|きます"
_IS_NOT = (
    "ではない|でない|じゃない|ではありません|じゃありません|"
    "いない|いません|ない|ません|わない|かない|きません"
)
_SOFTLY = "|よ|ね|ぞ"
_COPULAS = spelt(f"{_IS}|で|でした")
_DENIALS = spelt(f"{_IS_NOT}|ではなく|でなく|じゃなくて|ではなくて", "|です")

# By the grammar's terminals. A word that ends a clause also says whether the clause is denied.
WORDS = {
    "ROLE": (*LIAR, *HONEST),
    "SAME": spelt("同じ|おなじ", "|種類|種類の人|種類の人間|タイプ|仲間|種族|村の人"),
    "DIFFERENT": (
        *spelt("違う|ちがう|異なる|別の", "種類|タイプ|種族"),
        "違",
        "ちが",
        "異な",
        "別",
        "別々",
        "反対",
        "逆",
    ),
    "VERDICT": spelt(f"{_LIE}|{_TRUTH}|正しい|まちがい|間違い"),
    "END": spelt(f"{_IS}|{_IS_NOT}|ではないです|じゃないです|いないです", _SOFTLY),
    "AND": (
        *spelt(
            "で|であり|いて|い|り|ではなく|でなく|ではなくて|じゃなくて|いなくて|おらず",
            "|、そして|、かつ|、しかも",
        ),
        *spelt(f"{_IS}|{_IS_NOT}", "かつ|、かつ|。|。そして"),
        *spelt(f"{_IS[1:]}|{_IS_NOT}", "し|が|けど|けれど"),
    ),
    "OR": spelt(
        f"{_IS}|{_IS_NOT}",
        "か|か、または|かまたは|または|、または|あるいは|、あるいは|か、あるいは|もしくは|、もしくは",
    ),
    "IF": (
        *spelt(f"{_IS}|{_IS_NOT}", "なら|ならば|のなら|とすると|としたら|とすれば"),
        *spelt(
            "であれば|だったら|でしたら|いれば|いたら|でなければ|ではなければ|じゃなければ|でなかったら|いなければ"
        ),
    ),
    "IFF": spelt(f"の|である|いる|{_IS_NOT}", "とき|時", "、|", "かつ|そして|", "そのとき|その時", "に限り"),
    "_NOT_SO": (
        *spelt("というわけ|わけ|なわけ", "ではない|ではありません|じゃない"),
        *spelt("ということは|ことは", "ない|ありません"),
    ),
    "_AS_SAID": spelt("の|が", "言う|いう", "とおり|通り"),
    "_REST": spelt("ほかの|他の|残りの"),
    "_WOULD_SAY": (
        *spelt("と", "|、", "言う|いう|答える", "|でしょう|だろう|はず"),
        "と言います",
        "と答えます",
    ),
    "_ASKED": spelt("は|なら|に聞けば|に聞いたら|に聞くと|にたずねると"),
    "_SAYING": spelt("の|が", "言っていること|言うこと|いうこと|話|発言|証言|言葉", "は"),
    "_THAT": spelt("|というの|の", "は"),
    "_SUPPOSING": spelt("もし|もしも"),
    "_OR_NAME": spelt("か|または|あるいは"),
    "TOPIC": spelt("は|が|も"),
    "SELF": spelt("私|わたし|わたくし|あたし|僕|ぼく|ボク|俺|おれ|オレ|自分"),
    "SIDE": (
        *spelt("左|右", "どなり|隣|となり|のとなり|の隣", "|の人|にいる人"),
        *spelt("すぐ左|すぐ右", "|どなり|隣", "|の人|にいる人"),
        *spelt("左|右", "の人"),
    ),
    "_HONORIFIC": HONORIFICS,
    "_US": (
        *spelt("私|わたし|僕|ぼく|俺|おれ", "たち|達|ら"),
        "我々",
        "われわれ",
        "この",
        "ここにいる",
        "ここにいる人",
        "ここ",
    ),
    "_AMONG": (*spelt("|の", "中|なか|うち|内", "|で|に|には|では|の|は"), "には", "に"),
    "_BUT": spelt("以外", "|の人"),
    "EVERY": spelt("全員|みんな|みな|皆"),
    "BOTH": spelt("両方|両方とも|どちらも|どちらとも|ともに|共に"),
    "_ANY": spelt("どちらか|だれか|誰か|いずれか"),
    "_NOBODY": spelt("だれも|誰も|一人も|1人も|ひとりも"),
    "ONE_OR_TWO": spelt("ひとり|ふたり|一方|片方"),
    "BOUND": spelt(
        "少なくとも|すくなくとも|最低|最低でも|ちょうど|丁度|ぴったり|ただ|多くても|多くとも|せいぜい|高々"
    ),
    "LIMIT": spelt("以上|以下|未満|だけ|のみ|しか"),
}
NOBODY = (*spelt("|だれも|誰も", "いない|いません"), "なし")


def answer_words() -> dict[str, tuple[str, ...]]:
    """Those of a typed answer, each with the English words that say as much.

    A denial is known only as the ending of a role.
    """
    words: dict[str, tuple[str, ...]] = dict.fromkeys(
        spelt("と|も|だけ|のみ|です|だ|答えは|の二人|の2人|二人とも|2人とも"), ("and",)
    )
    words |= dict.fromkeys(spelt("ほか|他|残り|のこり|それ以外|あと", "|の人"), ("rest",))
    words |= dict.fromkeys(WORDS["EVERY"], ("all",)) | {"は": ("are",), "が": ("are",)}
    for roles, role, opposite in ((LIAR, "liar", "honest"), (HONEST, "honest", "liar")):
        for each in roles:
            words |= {each + ending: (role,) for ending in ("", *_COPULAS)}
            words |= {each + ending: (opposite,) for ending in _DENIALS}
            words |= dict.fromkeys(spelt(each, "は|いるのは"), (";", role))
            words |= dict.fromkeys(
                spelt(each, "は", "|一人も|1人も|だれも|誰も", "いない|いません"), (";", "rest", opposite)
            )
    return words
