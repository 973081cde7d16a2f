"""One spelling for each language's code."""

from dsense.errors import UsageError

# DISRPT names its corpora by three-letter codes. These are the languages of DISRPT and of the larger UD treebanks.
_PAIRS = """afr:af ara:ar aze:az baq:eu bel:be ben:bn bul:bg cat:ca ces:cs chi:zh cym:cy cze:cs dan:da deu:de dut:nl
ell:el eng:en est:et eus:eu fas:fa fin:fi fra:fr fre:fr ger:de gle:ga glg:gl gre:el heb:he hin:hi hrv:hr hun:hu hye:hy
ind:id isl:is ita:it jpn:ja kat:ka kaz:kk kir:ky kor:ko kur:ku lat:la lav:lv lit:lt mar:mr nld:nl nor:no pan:pa per:fa
pol:pl por:pt ron:ro rum:ro rus:ru slk:sk slv:sl spa:es srp:sr swe:sv tam:ta tat:tt tel:te tha:th tur:tr uig:ug ukr:uk
urd:ur uzb:uz vie:vi zho:zh"""
_SHORT = dict(pair.split(":") for pair in _PAIRS.split())


def language_code(written: str) -> str:
    code = written.strip().replace("İ", "i").replace("ı", "i").lower().replace("_", "-").partition("-")[0]
    if not (code.isascii() and code.isalpha() and len(code) in (2, 3)):
        raise UsageError(f"the language is {written!r}: give a code such as tr or en")
    return _SHORT.get(code, code)
