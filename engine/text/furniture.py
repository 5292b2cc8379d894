"""Blanks out what a worksheet prints around a problem: numbering, marks, blanks, instructions."""

import re

_FURNITURE = re.compile(
    r"""
      \A\s*(?:[•*▪◦·]|-(?=\s))
    | \A\s*(?:(?:q|question|problem|no\.?|\#)\s*[0-9]{1,3}[a-z]?\s*[.):]?
             |\(?[0-9]{1,3}[a-z]?\)|[0-9]{1,3}[a-z]?\.(?=\s)|\(?[a-h]\))(?=\s|(?-i:[A-Z]))
    | [\[(]\s*(?:[0-9]+\s*(?:marks?|pts?\.?)|(?:year|grade|level)\s*[0-9]+)\s*[\])]
    | (?<=[?.])\s*[\[(]\s*[0-9]+\s*points?\s*[\])]
    | \[[\s_]*\]
    | (?<=[?.])\s*\[[0-9]{1,2}\]\s*\Z
    | \bsimplify\s(?:your\sanswer|the\sfraction)(?:\sif\spossible)?[.!]?
    | (?:\b(?:answer|ans)\s*[:=]\s*)?[$£€₹₱₦]?\s?(?:_{2,}|\.{4,}|…+)
      (?:[ ]?[a-z]+[ .]*(?=$|[\[(\n]))?
    | \b(?:answer|ans)\s*[:=]\s*\Z
    | \b(?:please\s)?(?:show|explain)\s(?:all\s)?(?:of\s)?(?:your|the)\s
      (?:work(?:ings?)?(?:\sout)?|thinking|reasoning|method|answer|steps)\b
      (?:\sin\sthe\s(?:box|space)(?:\sbelow|\sprovided)?)?[.!]?
    | (?:\A|(?<=[?.!]))\s*
      (?:(?:write|show|use|draw)\s(?:one|two|three)\s(?:different\s)?
           (?:equations?|ways?|number\ssentences?|methods?|strategies)
         |make\sa\sten|use\sa\sten[\s-]frame|estimate\sfirst)
      (?:\sto\s(?:solve|help)(?:\sit|\syou)?)?(?:[.!]|\s*\Z)
    | \b(?:give|write)\s(?:your|the)\s(?:answer|fraction)\s(?:as\sa\sfraction\s)?
      in\s(?:its\s)?(?:simplest\sform|lowest\sterms)[.!]?
    """,
    re.VERBOSE | re.IGNORECASE,
)


def without_furniture(text: str) -> str:
    """The same length of text, so that spans still point into what was typed."""
    return _FURNITURE.sub(lambda match: " " * len(match.group()), text)
