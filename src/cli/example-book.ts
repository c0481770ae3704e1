// What `book new` starts an author with.

export const EXAMPLE_PICTURE = {
  name: "lighthouse.svg",
  svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 160" width="480" height="320">
<rect width="240" height="160" rx="8" fill="#1d2b3a"/>
<path d="M120 44 8 18v50zM120 44l112-26v50z" fill="#f3d98b" opacity=".5"/>
<path d="M104 134l8-80h16l8 80z" fill="#f4efe2"/>
<path d="M109.600 78h20.800l1.400 14h-23.600zM106.800 106h26.400l1.400 14h-29.200zM109 36l11-10 11 10z" fill="#a8402f"/>
<path d="M113 36h14v18h-14z" fill="#f3d98b"/>
<path d="M0 140q30-12 60-2t60-6 60 4 60 0v16q0 8-8 8H8q-8 0-8-8z" fill="#3c5a73"/>
</svg>
`,
};

export const EXAMPLE_BOOK = `---
title: The Dark Lighthouse
author: Your name
cover: lighthouse.svg
lang: en
---

<!-- A comment like this one is never shown. All above the first section is the introduction. -->

The light is out, the fleet is due, and you are the only one awake.

## 1

<!-- Gains happen on arrival. A counter is a number with a name, and gear can have a count. -->

You snatch up what you can. [[/set counter Hours 3]] [[/gain gear Matches count=2]]

A board on the quay gives the ways across.

| Way      | Warning |
| -------- | ------- |
| Causeway | Crabs   |
| Ferry    | Prices  |

<!-- A plain link, a choice with a condition, and a test. -->

- [Take the causeway](#2)
- [[/go 3 if=wealth:1]]{Wake the ferrywoman}
- [[/test athletics 7 living=sailor pass=5 fail=4]]{Swim}

## 2

<!-- Foes come one at a time, unless the fight says "together". -->

The board was right.

[[/foe "Great crab" dice=2 endurance=4 shield]] [[/foe "Lesser crab" dice=1 endurance=2]]

[[/fight together win=5 lose=9 flee=4]]

## 3

<!-- A codeword remembers what happened. -->

She takes your coin, and on the way she teaches you the keeper's knock. [[/lose wealth 1]] [[/gain codeword Knock]]
[[/gain skill lore]] [[/gain ability "Steady Hands" effect=rerollOne]] Turn to 5.

## 4

<!-- Dice in a loss, and a branch that dice decide. -->

The tide takes you. [[/lose endurance 1d6 out=9]] [[/lose counter Hours 1]]

[[/random 1d6 1=9 2-6=5]]{Hold your breath}

## 5

<!-- A picture, text on a condition, a secret choice and a riddle. -->

![A lighthouse on a rock](lighthouse.svg)

Hours until the fleet comes: [[/show counter Hours]].
[[/if codeword:knock]]You remember the knock.[[/else]]The door has no handle, only a question.[[/endif]]

- [[/go 6 if=codeword:knock secret]]{Knock three times, and once more}
- [[/riddle answer="tide,the tide" pass=6 fail=4]]{What comes in twice a day, and never wipes its feet?}

## 6

<!-- A rest, and a ritual. A book with "rules: kaboom" has spells instead: [[/cast Spark 2 skill=fire pass=7 fail=9]] -->

The keeper is in bed with a cold, and gives you his soup. [[/rest]] The lamp, he says, has to be asked nicely.

- [[/ritual "The Asking" 5 stages=2 pass=7 fail=9]]{Ask it}
- [[/go 8 if=gear:matches:2 if=counter:hours:3]]{There is time to try a match first}

## 7

The beam sweeps out, and forty boats turn for home. [[/end good "Safe Harbour"]]

## 8

The lamp looks at the match, and the match goes out. [[/lose gear Matches]] Turn to 6.

## 9

You wake on the beach at dawn, among a great deal of herring. [[/end bad "Low Water"]]
`;
