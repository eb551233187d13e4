# Words that nearly any request may have. They make no two chats alike, and neither start nor end a topic's name.
filler: >-
  please thanks thank hi hello okay ok yes sure sorry want need like know think get give make let tell show help try use
  using used take go see say provide following may must one two three first new good well way thing something able vs
  etc e.g i.e us however still now here
# Words for a kind of request or of answer, or too wide to be a subject. No topic is named by these alone.
general: >-
  question answer response request reply chat conversation message assistance support advice tip idea suggestion
  recommendation example sample overview introduction intro basic guide tutorial explanation explain explained definition
  define meaning summary summarize summarise description describe detail information info difference comparison compare
  benefit advantage option alternative best practice method approach strategy process step plan solution solve problem
  issue error fix bug debug troubleshoot missing failed check review analysis analyze examine understand improve update
  change create generate generation write rewrite build add remove delete find list set setup configure configuration
  install run call return convert conversion calculate calculation extract implement implementation develop development
  manage management work start text word sentence article content document file folder format image link url data value
  number name type time date day year code script function class variable string array object column row table template
  line command output input result test project task app application tool system service user model feature context
  custom full simple general top cost price people team action
