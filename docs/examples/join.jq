# Joins the parts of a run of "simulate --json --shard I/N".
#
#   jq -s -f docs/examples/join.jq part-*.json

def total(field): map(field) | add;

total(.games) as $games

# This gives the mean of the scores. The 2 allows for two very bad games that
# the run has not met, as "simulate" does.
| def withoutLuck(field):
    total(field | .sum) as $sum
    | (total(field | .sumOfSquares) - $sum * $sum / $games + 2) as $squares
    | {
      mean: ($sum / $games),
      margin: (1.96 * ($squares / $games / ($games - 1) | sqrt))
    };

# Only the games that one player won alone show a difference.
def difference:
    total(.against.onlyFirst) as $first
    | total(.against.onlySecond) as $second
    | ($first - $second) as $lead
    | ($first + $second + 1 - $lead * $lead / ($games + 2)) as $squares
    | {mean: ($lead / $games), margin: (1.96 * ($squares | sqrt) / ($games + 2))};

{games: $games, rate: (total(.wins) / $games)}
+ if .[0].adjusted then
    {cost: (total(.cost * .games) / $games), adjusted: withoutLuck(.adjusted)}
  else {} end
+ if .[0].against then {difference: difference} else {} end
+ if .[0].against.adjusted then
    {adjustedDifference: withoutLuck(.against.adjusted)}
  else {} end
