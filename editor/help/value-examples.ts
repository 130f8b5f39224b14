// The examples of the nodes for numbers, logic, vectors, text, lists and records. examples.ts says how to read them.
import type { Written } from './examples.ts';

export const VALUE_EXAMPLES: Readonly<Record<string, Written>> = {
  'math/absolute': [
    'Shows how far off the hero is, whether to the left or to the right.',
    'Absolute(value:=Hero.x - x) > text:Text',
  ],
  'math/add': ['Runs at 100, and faster by one for each point.', 'Get(score) > a:Add(b=100) > speed:Platformer'],
  'math/ceiling': ['A countdown that shows 1 until the very end.', 'Timer(seconds=3).left > Ceiling > text:Text'],
  'math/clamp': [
    'Runs as fast as the score, but never below 60 or above 200.',
    'Get(score) > Clamp(min=60|max=200) > speed:Platformer',
  ],
  'math/cosine': [
    'Sways 8 pixels to each side, once a second.',
    'Cosine(value:=time * 360) > a:Multiply(b=8) > x:MakeVector > offset:Sprite',
  ],
  'math/divide': [
    'Shows the share of its health that is left.',
    'Health.current > a:Divide(b:=Health.max) > value:Bar(max=1)',
  ],
  'math/floor': ['Shows a rank that goes up at every 100 points.', 'Floor(value:=score / 100) > text:Text'],
  'math/fraction': ['Fades in, over and over, once a second.', 'Clock.gameTime > Fraction > opacity:Sprite'],
  'math/max': [
    'Takes five points away, but never goes below zero.',
    'Health.hurt > Set(score)',
    'Max(a:=score - 5) > value:Set(score)',
  ],
  'math/min': ['Runs faster with the score, up to 300.', 'Min(a:=100 + score|b=300) > speed:Platformer'],
  'math/mix': [
    'Slows from 200 to 50 as the time runs out.',
    'Timer(seconds=10).progress > amount:Mix(a=200|b=50) > speed:Platformer',
  ],
  'math/multiply': [
    'Leans ten degrees the way that it is steered.',
    'Input(Move).x > a:Multiply(b=10) > rotation:Sprite',
  ],
  'math/negate': ['Swaps left and right.', 'Input(Move).x > Negate > move:Platformer'],
  'math/power': ['A price that doubles with each point.', 'Get(score) > b:Power(a=2) > text:Text'],
  'math/random': [
    'Waits from one to three seconds, and goes.',
    'OnStart > Wait.done > Destroy',
    'Random(min=1|max=3) > seconds:Wait',
  ],
  'math/remainder': ['Shows the points since the last full hundred.', 'Get(score) > a:Remainder(b=100) > text:Text'],
  'math/remap': [
    'Fades from full to faint as its health falls from 3 to 0.',
    'Health.current > Remap(fromMax=3|toMin=0.2|toMax=1) > opacity:Sprite',
  ],
  'math/round': ['Shows its speed as a whole number.', 'Round(value:=velocity.length) > text:Text'],
  'math/sign': ['Walks towards the hero.', 'Sign(value:=Hero.x - x) > move:Platformer'],
  'math/sine': [
    'Bobs 4 pixels up and down, once a second.',
    'Sine(value:=time * 360) > a:Multiply(b=4) > y:MakeVector > offset:Sprite',
  ],
  'math/smooth-step': [
    'A ghost that fades away as the hero comes near.',
    'SmoothStep(value:=distance(Hero)|from=30|to=90) > opacity:Sprite',
  ],
  'math/snap': [
    'Puts a coin on the grid, near where the player clicks.',
    'Pointer.pressed > Spawn(Coin)',
    'Pointer.world > Snap(type="vector") > at:Spawn(Coin)',
  ],
  'math/square-root': [
    'A light that grows with the score, but ever more slowly.',
    'Get(score) > SquareRoot > a:Multiply(b=10) > radius:Light',
  ],
  'math/subtract': ['Shows how many points are still needed for 100.', 'Get(score) > b:Subtract(a=100) > text:Text'],
  'random/direction': [
    'Sets off in any direction, at 80 pixels a second.',
    'OnStart > SetVelocity',
    'RandomDirection(length=80) > value:SetVelocity',
  ],
  'random/item': [
    'Says one of three things when it is hurt.',
    'Health.hurt > FloatingText',
    'RandomItem(type="text"|list=["Ow","Oof","Hey"]) > text:FloatingText',
  ],
  'random/point': [
    'Each second, a coin appears somewhere on the screen.',
    'Every.fired > Spawn(Coin)',
    'RandomPoint > at:Spawn(Coin)',
  ],
  'random/whole': [
    'Adds the roll of a die to the score.',
    'Input(Fire).pressed > AddTo(score)',
    'RandomWholeNumber > amount:AddTo(score)',
  ],
  'random/seed': [
    'Puts the coin in the same random place in every play.',
    'OnStart > SetRandomSeed(seed=7) > Spawn(Coin)',
    'RandomPoint > at:Spawn(Coin)',
  ],
  'random/shuffle': [
    'Shuffles a deck of the numbers from 1 to 52.',
    'OnStart > Set(scores)',
    'NumberRange(from=1|count=52) > Shuffle > value:Set(scores)',
  ],
  'logic/and': [
    'Shoots while the button is held, but only with points to spend.',
    'Input(Fire).held > a:And(b:=0 < score) > trigger:Weapon(Bullet)',
  ],
  'logic/at-least': ['A door that is seen from 100 points on.', 'Get(score) > a:AtLeast(b=100) > enabled:Sprite'],
  'logic/at-most': ['Smokes on its last point of health.', 'Health.current > a:AtMost(b=1) > enabled:Particles(smoke)'],
  'logic/equal': [
    'Says so when exactly one coin is left.',
    'Count(Coin) > a:Equal(b=1) > enabled:Text(text="Last one!")',
  ],
  'logic/greater': ['Leaves a trail when it is fast.', 'GreaterThan(a:=velocity.length|b=150) > enabled:Trail'],
  'logic/less': ['Chases the hero only from near by.', 'LessThan(a:=distance(Hero)|b=80) > enabled:Chase(Hero)'],
  'logic/not': ['Patrols for as long as it does not see the hero.', 'CanSee(Hero).sees > Not > enabled:Patrol'],
  'logic/or': [
    'Shoots with the button or with the pointer.',
    'Input(Fire).held > a:Or > trigger:Weapon(Bullet)',
    'Pointer.held > b:Or',
  ],
  'logic/select': [
    'Sprints while the button is held.',
    'Input(Fire).held > condition:Select(yes=200|no=100) > speed:Platformer',
  ],
  'vector/add': [
    'Drops a coin 20 pixels above the hero.',
    'Every.fired > Spawn(Coin)',
    'AddVectors(a:=Hero.position|b=[0,-20]) > at:Spawn(Coin)',
  ],
  'vector/from-cell': [
    'Begins in the middle of the cell in column 3 and row 2.',
    'OnStart > SetPosition',
    'CellToWorld(cell=[3,2]) > value:SetPosition',
  ],
  'vector/clamp': [
    'A paddle that follows the pointer, but keeps to its line.',
    'OnTick > SetPosition',
    'Pointer.world > vector:ClampVector(min=[40,250]|max=[440,250]) > value:SetPosition',
  ],
  'vector/dot': [
    'Is seen only while it moves towards the hero.',
    'DotProduct(a:=velocity|b:=direction(Hero)).dot > a:GreaterThan > enabled:Sprite',
  ],
  'vector/between': ['An arrow that points at the pointer.', 'Pointer.world > to:FromTo.angle > rotation:Sprite'],
  'vector/limit': [
    'A line towards the hero that is never longer than 40 pixels.',
    'LimitVector(vector:=Hero.position - position|length=40) > to:Line',
  ],
  'vector/make': ['A column that grows by 10 pixels for each point.', 'MakeVector(x=8|y:=score * 10) > size:Shape'],
  'vector/measure': ['Turns its picture the way that it moves.', 'Velocity > MeasureVector.angle > rotation:Sprite'],
  'vector/mix': [
    'Keeps halfway between the hero and the pointer.',
    'OnTick > SetPosition',
    'Pointer.world > b:MixVectors(a:=Hero.position) > value:SetPosition',
  ],
  'vector/rotate': [
    'Turns off to the right at each press.',
    'Input(Fire).pressed > SetVelocity',
    'Velocity > RotateVector > value:SetVelocity',
  ],
  'vector/scale': [
    'Dashes the way that it is steered.',
    'Input(Fire).pressed > AddImpulse',
    'Input(Move).direction > ScaleVector(by=300) > by:AddImpulse',
  ],
  'vector/split': ['Shows how far right the pointer is.', 'Pointer.world > SplitVector.x > text:Text'],
  'vector/subtract': ['A line from here to the pointer.', 'Pointer.world > a:SubtractVectors(b:=position) > to:Line'],
  'vector/from-angle': [
    'The hand of a clock, which goes round in a minute.',
    'VectorAtAngle(angle:=time * 6|length=30) > to:Line',
  ],
  'vector/to-cell': [
    'Shows the column that the pointer is in.',
    'Pointer.world > point:WorldToCell > SplitVector.x > text:Text',
  ],
  'colour/split': [
    'A light that is as strong as a changing colour is bright.',
    'Oscillate(min=0).value > at:Gradient > SplitColour.brightness > strength:Light',
  ],
  'text/case': ["Shows the level's name in capitals.", 'Level.name > ChangeCase > text:Text'],
  'text/find': [
    'Is seen only in levels with "Cave" in their names.',
    'Level.name > FindInText(find="Cave").found > enabled:Sprite',
  ],
  'text/format-number': ['Shows 42 points as 000042.', 'Get(score) > FormatNumber(digits=6) > text:Text'],
  'text/format-time': ['Shows the time that is left as a clock.', 'Timer(seconds=90).left > FormatTime > text:Text'],
  'text/join-list': ['Shows "sword + shield".', 'JoinList(list=["sword","shield"]|with=" + ") > text:Text'],
  'text/join': [
    'Shows how many coins are left, in a sentence.',
    'Count(Coin) > b:JoinText(a="Find "|c=" more") > text:Text',
  ],
  'text/part': [
    'Types a text out, ten letters a second.',
    'PartOfText(text="Once upon a time"|length:=time * 10) > text:Text',
  ],
  'text/replace': [
    "Shows the level's name with spaces for its hyphens.",
    'Level.name > ReplaceInText(find="-"|with=" ") > text:Text',
  ],
  'text/split': [
    "Shows the first word of the level's name.",
    'Level.name > SplitText(at=" ") > ItemAt(type="text") > text:Text',
  ],
  'text/length': ['Shows how many letters have been typed.', 'TextInput.value > TextLength > text:Text'],
  'text/to-number': [
    'Sets the score to the number that was typed.',
    'TextInput.submitted > Set(score)',
    'TextInput.value > TextToNumber > value:Set(score)',
  ],
  'text/translate': [
    'Translates a word before it is joined to others.',
    'Translate(text="Coins") > a:JoinText(b=": {score}") > text:Text',
  ],
  'list/append': [
    'Notes the score at the end of a list.',
    'Health.died > Set(scores)',
    'Append(list:=scores|item:=score) > value:Set(scores)',
  ],
  'list/combine': [
    'Adds three numbers to a list at once.',
    'OnStart > Set(scores)',
    'CombineLists(a:=scores|b=[10,20,30]) > value:Set(scores)',
  ],
  'list/find': ['Is seen only once the list has a 7.', 'Get(scores) > FindInList(item=7).found > enabled:Sprite'],
  'list/insert': [
    'Puts the score at the front of a list.',
    'Health.died > Set(scores)',
    'InsertItem(list:=scores|item:=score) > value:Set(scores)',
  ],
  'list/item': [
    'Has a speed for each level. The first item is at 0.',
    'Level.number > a:Subtract(b=1) > index:ItemAt(list=[80,120,160]) > speed:Platformer',
  ],
  'list/length': ['Shows how many cards are left in a deck.', 'Get(scores) > ListLength > text:Text'],
  'list/range': [
    'Lays coins at 20, 60 and 100 pixels to the right.',
    'OnStart > ForEach.each > Spawn(Coin|offset:=(item, 0))',
    'NumberRange(from=20|count=3|step=40) > list:ForEach',
  ],
  'list/part': [
    'Keeps only the first five of a list.',
    'Health.died > Set(scores)',
    'PartOfList(list:=scores|length=5) > value:Set(scores)',
  ],
  'list/remove-at': [
    'Throws the first of a list away.',
    'Input(Fire).pressed > Set(scores)',
    'RemoveAt(list:=scores) > value:Set(scores)',
  ],
  'list/replace': [
    'Writes the score over the third of a list.',
    'Health.died > Set(scores)',
    'ReplaceItem(list:=scores|index=2|item:=score) > value:Set(scores)',
  ],
  'list/reverse': [
    'Turns a pile of cards over.',
    'Input(Fire).pressed > Set(scores)',
    'ReverseList(list:=scores) > value:Set(scores)',
  ],
  'list/sort': [
    'Puts a table of scores in order, with the best first.',
    'Health.died > Set(scores)',
    'SortList(list:=scores|highestFirst=true) > value:Set(scores)',
  ],
  'list/totals': ['Shows the best of the scores.', 'Get(scores) > SumOfList.highest > text:Text'],
  'list/without': [
    'Takes every 0 out of a list.',
    'Input(Fire).pressed > Set(scores)',
    'WithoutItem(list:=scores) > value:Set(scores)',
  ],
  'record/change': [
    'Makes a faster copy of a row, and reads it. The table stays as it is.',
    'TableRow(Enemies).record > record:ChangeRecord(Enemies|field:speed=60).record > record:SplitRecord(Enemies).field:speed > text:Text',
  ],
  'record/find-row': [
    'Runs at the speed that a table gives for a slime.',
    'FindRow(Enemies|key="slime").field:speed > speed:Platformer',
  ],
  'record/make': [
    'Makes a record like a row of the table, and reads its name.',
    'MakeRecord(Enemies|field:name="bat"|field:speed=90).record > record:SplitRecord(Enemies).field:name > text:Text',
  ],
  'record/split': [
    'Shows the name of a row that is drawn at random.',
    'Input(Fire).pressed > FloatingText',
    'Table(Enemies).rows > RandomItem(type="record:Enemies") > record:SplitRecord(Enemies).field:name > text:FloatingText',
  ],
  'record/table': [
    'Spawns a slime for each row.',
    'OnStart > ForEach(type="record:Enemies").each > Spawn(Slime)',
    'Table(Enemies).rows > list:ForEach',
  ],
  'record/row': [
    'Takes its speed from the row of the present level. The first row is 0.',
    'Level.number > a:Subtract(b=1) > index:TableRow(Enemies).field:speed > speed:Platformer',
  ],
};
