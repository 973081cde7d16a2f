<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, hayatımda yaptığım en iyi resim</Text><BeginOffset>27</BeginOffset><EndOffset>62</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi iki metre yüksekliğinde, elinde bir kuş tutan, gözleri kapalı bir kız çocuğu</Text><BeginOffset>64</BeginOffset><EndOffset>146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yirmi iki metre yüksekliğinde, elinde bir kuş tutan, gözleri kapalı bir kız çocuğu</Text><BeginOffset>64</BeginOffset><EndOffset>146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu bir liman şehrinin en yoksul mahallesinde, yedi katlı bir sosyal konutun yan duvarına yaptım ve bitirmem on dokuz gün sürdü</Text><BeginOffset>148</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>245</BeginOffset><EndOffset>247</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu bir liman şehrinin en yoksul mahallesinde, yedi katlı bir sosyal konutun yan duvarına yaptım</Text><BeginOffset>148</BeginOffset><EndOffset>244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bitirmem on dokuz gün sürdü</Text><BeginOffset>248</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onu bir liman şehrinin en yoksul mahallesinde, yedi katlı bir sosyal konutun yan duvarına yaptım ve bitirmem on dokuz gün sürdü</Text><BeginOffset>148</BeginOffset><EndOffset>275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fotoğrafı internette iki milyon kez paylaşıldı</Text><BeginOffset>277</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Fotoğrafı internette iki milyon kez paylaşıldı</Text><BeginOffset>277</BeginOffset><EndOffset>323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da aynı duvarın üç hafta sonraki hali</Text><BeginOffset>325</BeginOffset><EndOffset>365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Bu, hayatımda yaptığım en iyi resim</Text><BeginOffset>27</BeginOffset><EndOffset>62</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da aynı duvarın üç hafta sonraki hali</Text><BeginOffset>325</BeginOffset><EndOffset>365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu da aynı duvarın üç hafta sonraki hali</Text><BeginOffset>325</BeginOffset><EndOffset>365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birileri gece gelmiş ve uzanabildikleri her yeri griye boyamış</Text><BeginOffset>367</BeginOffset><EndOffset>429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>388</BeginOffset><EndOffset>390</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birileri gece gelmiş</Text><BeginOffset>367</BeginOffset><EndOffset>387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzanabildikleri her yeri griye boyamış</Text><BeginOffset>391</BeginOffset><EndOffset>429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Birileri gece gelmiş ve uzanabildikleri her yeri griye boyamış</Text><BeginOffset>367</BeginOffset><EndOffset>429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu yapanlar serseriler ya da belediye ekipleri değildi</Text><BeginOffset>431</BeginOffset><EndOffset>487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bunu yapanlar serseriler ya da belediye ekipleri değildi</Text><BeginOffset>431</BeginOffset><EndOffset>487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binada oturanlar aralarında para toplayıp boya almışlardı</Text><BeginOffset>489</BeginOffset><EndOffset>546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>toplayıp</Text><BeginOffset>522</BeginOffset><EndOffset>530</EndOffset></Span></Conn>
    <Arg1><Span><Text>boya almışlardı</Text><BeginOffset>531</BeginOffset><EndOffset>546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aralarında para toplayıp</Text><BeginOffset>506</BeginOffset><EndOffset>530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Binada oturanlar aralarında para toplayıp boya almışlardı</Text><BeginOffset>489</BeginOffset><EndOffset>546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haberi aldığımda başka bir ülkede, başka bir vincin tepesindeydim</Text><BeginOffset>548</BeginOffset><EndOffset>613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>aldığımda</Text><BeginOffset>555</BeginOffset><EndOffset>564</EndOffset></Span></Conn>
    <Arg1><Span><Text>başka bir ülkede, başka bir vincin tepesindeydim</Text><BeginOffset>565</BeginOffset><EndOffset>613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haberi aldığımda</Text><BeginOffset>548</BeginOffset><EndOffset>564</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="zaten">
    <Conn/>
    <Arg1><Span><Text>başka bir ülkede, başka bir vincin tepesindeydim</Text><BeginOffset>565</BeginOffset><EndOffset>613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yıllarda hayatım böyleydi</Text><BeginOffset>615</BeginOffset><EndOffset>642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O yıllarda hayatım böyleydi</Text><BeginOffset>615</BeginOffset><EndOffset>642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir festival beni davet ediyordu, ben de uçakta çizdiğim bir eskizi hiç görmediğim bir sokağa uyguluyordum</Text><BeginOffset>644</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>682</BeginOffset><EndOffset>684</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir festival beni davet ediyordu</Text><BeginOffset>644</BeginOffset><EndOffset>676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>678</BeginOffset><EndOffset>681</EndOffset></Span><Span><Text>uçakta çizdiğim bir eskizi hiç görmediğim bir sokağa uyguluyordum</Text><BeginOffset>685</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bir festival beni davet ediyordu, ben de uçakta çizdiğim bir eskizi hiç görmediğim bir sokağa uyguluyordum</Text><BeginOffset>644</BeginOffset><EndOffset>750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Röportajlarda sanatı halka götürdüğümü söylüyordum ve buna gerçekten inanıyordum</Text><BeginOffset>752</BeginOffset><EndOffset>832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>803</BeginOffset><EndOffset>805</EndOffset></Span></Conn>
    <Arg1><Span><Text>Röportajlarda sanatı halka götürdüğümü söylüyordum</Text><BeginOffset>752</BeginOffset><EndOffset>802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buna gerçekten inanıyordum</Text><BeginOffset>806</BeginOffset><EndOffset>832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>834</BeginOffset><EndOffset>843</EndOffset></Span></Conn>
    <Arg1><Span><Text>Röportajlarda sanatı halka götürdüğümü söylüyordum ve buna gerçekten inanıyordum</Text><BeginOffset>752</BeginOffset><EndOffset>832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok öfkelendim</Text><BeginOffset>844</BeginOffset><EndOffset>858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden çok öfkelendim</Text><BeginOffset>834</BeginOffset><EndOffset>858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara bir hediye vermiştim, onlar ise bunu yüzüme fırlatmıştı</Text><BeginOffset>860</BeginOffset><EndOffset>922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>895</BeginOffset><EndOffset>898</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlara bir hediye vermiştim</Text><BeginOffset>860</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar</Text><BeginOffset>889</BeginOffset><EndOffset>894</EndOffset></Span><Span><Text>bunu yüzüme fırlatmıştı</Text><BeginOffset>899</BeginOffset><EndOffset>922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden çok öfkelendim. Onlara bir hediye vermiştim, onlar ise bunu yüzüme fırlatmıştı</Text><BeginOffset>834</BeginOffset><EndOffset>922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesap sormak için ilk uçakla geri döndüm ve zemin kattaki ilk zili çaldım</Text><BeginOffset>924</BeginOffset><EndOffset>997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>937</BeginOffset><EndOffset>941</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk uçakla geri döndüm</Text><BeginOffset>942</BeginOffset><EndOffset>964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesap sormak</Text><BeginOffset>924</BeginOffset><EndOffset>936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>965</BeginOffset><EndOffset>967</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hesap sormak için ilk uçakla geri döndüm</Text><BeginOffset>924</BeginOffset><EndOffset>964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zemin kattaki ilk zili çaldım</Text><BeginOffset>968</BeginOffset><EndOffset>997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>ve zemin kattaki ilk zili çaldım</Text><BeginOffset>965</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıyı, boyu omzuma ancak gelen, terlikleri gri boya lekeli bir kadın açtı</Text><BeginOffset>999</BeginOffset><EndOffset>1073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kapıyı, boyu omzuma ancak gelen, terlikleri gri boya lekeli bir kadın açtı</Text><BeginOffset>999</BeginOffset><EndOffset>1073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı Bayan Teresa'ydı</Text><BeginOffset>1088</BeginOffset><EndOffset>1108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adı Bayan Teresa'ydı</Text><BeginOffset>1088</BeginOffset><EndOffset>1108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni mutfağına oturttu, önüme bir tabak çorba koydu ve ben içerken üç şey anlattı</Text><BeginOffset>1110</BeginOffset><EndOffset>1191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Beni mutfağına oturttu</Text><BeginOffset>1110</BeginOffset><EndOffset>1132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önüme bir tabak çorba koydu</Text><BeginOffset>1134</BeginOffset><EndOffset>1161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1162</BeginOffset><EndOffset>1164</EndOffset></Span></Conn>
    <Arg1><Span><Text>önüme bir tabak çorba koydu</Text><BeginOffset>1134</BeginOffset><EndOffset>1161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben içerken üç şey anlattı</Text><BeginOffset>1165</BeginOffset><EndOffset>1191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>içerken</Text><BeginOffset>1169</BeginOffset><EndOffset>1176</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç şey anlattı</Text><BeginOffset>1177</BeginOffset><EndOffset>1191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ben içerken</Text><BeginOffset>1162</BeginOffset><EndOffset>1176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>üç şey anlattı</Text><BeginOffset>1177</BeginOffset><EndOffset>1191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birincisi, o mahallede ölen çocukların resmi duvarlara gözleri kapalı olarak çizilirmiş</Text><BeginOffset>1193</BeginOffset><EndOffset>1280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1282</BeginOffset><EndOffset>1286</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birincisi, o mahallede ölen çocukların resmi duvarlara gözleri kapalı olarak çizilirmiş</Text><BeginOffset>1193</BeginOffset><EndOffset>1280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben, hiç bilmeden, yüz kırk ailenin evine dev bir mezar taşı dikmişim</Text><BeginOffset>1287</BeginOffset><EndOffset>1356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bilmeden</Text><BeginOffset>1296</BeginOffset><EndOffset>1304</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüz kırk ailenin evine dev bir mezar taşı dikmişim</Text><BeginOffset>1306</BeginOffset><EndOffset>1356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç bilmeden</Text><BeginOffset>1292</BeginOffset><EndOffset>1304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>İkincisi</Text><BeginOffset>1358</BeginOffset><EndOffset>1366</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birincisi, o mahallede ölen çocukların resmi duvarlara gözleri kapalı olarak çizilirmiş. Yani ben, hiç bilmeden, yüz kırk ailenin evine dev bir mezar taşı dikmişim</Text><BeginOffset>1193</BeginOffset><EndOffset>1356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>resim ünlü olduğundan beri turistler çamaşırlarının fotoğrafını çekiyormuş ve sokaktaki ev sahipleri şimdiden kiraları konuşmaya başlamış</Text><BeginOffset>1368</BeginOffset><EndOffset>1505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>1390</BeginOffset><EndOffset>1394</EndOffset></Span></Conn>
    <Arg1><Span><Text>turistler çamaşırlarının fotoğrafını çekiyormuş</Text><BeginOffset>1395</BeginOffset><EndOffset>1442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisi, resim ünlü olduğundan</Text><BeginOffset>1358</BeginOffset><EndOffset>1389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1443</BeginOffset><EndOffset>1445</EndOffset></Span></Conn>
    <Arg1><Span><Text>turistler çamaşırlarının fotoğrafını çekiyormuş</Text><BeginOffset>1395</BeginOffset><EndOffset>1442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sokaktaki ev sahipleri şimdiden kiraları konuşmaya başlamış</Text><BeginOffset>1446</BeginOffset><EndOffset>1505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1516</BeginOffset><EndOffset>1519</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkincisi, resim ünlü olduğundan beri turistler çamaşırlarının fotoğrafını çekiyormuş ve sokaktaki ev sahipleri şimdiden kiraları konuşmaya başlamış</Text><BeginOffset>1358</BeginOffset><EndOffset>1505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncüsü</Text><BeginOffset>1507</BeginOffset><EndOffset>1515</EndOffset></Span><Span><Text>en basitiydi</Text><BeginOffset>1520</BeginOffset><EndOffset>1532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üçüncüsü ise en basitiydi</Text><BeginOffset>1507</BeginOffset><EndOffset>1532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dokuz gün boyunca penceremin önünde asılı durdun," dedi, "ve bir kere bile kulaklığını çıkarmadın</Text><BeginOffset>1535</BeginOffset><EndOffset>1635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1596</BeginOffset><EndOffset>1598</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dokuz gün boyunca penceremin önünde asılı durdun</Text><BeginOffset>1535</BeginOffset><EndOffset>1586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kere bile kulaklığını çıkarmadın</Text><BeginOffset>1599</BeginOffset><EndOffset>1635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On dokuz gün boyunca penceremin önünde asılı durdun," dedi, "ve bir kere bile kulaklığını çıkarmadın</Text><BeginOffset>1535</BeginOffset><EndOffset>1635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buna ne cevap verebilirsiniz</Text><BeginOffset>1638</BeginOffset><EndOffset>1666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1643</BeginOffset><EndOffset>1645</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir cevap veremezsiniz</Text><BeginOffset>1668</BeginOffset><EndOffset>1693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buna ne cevap verebilirsiniz</Text><BeginOffset>1638</BeginOffset><EndOffset>1666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hiçbir cevap veremezsiniz</Text><BeginOffset>1668</BeginOffset><EndOffset>1693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tabloyu sevmezseniz müzenin diğer salonuna geçersiniz. Bir kitabı kapatabilir veya bir filmden çıkabilirsiniz. Ama duvar resmi, seyircisinin kaçamadığı tek sanat türüdür</Text><BeginOffset>1695</BeginOffset><EndOffset>1868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sevmezseniz</Text><BeginOffset>1707</BeginOffset><EndOffset>1718</EndOffset></Span></Conn>
    <Arg1><Span><Text>müzenin diğer salonuna geçersiniz</Text><BeginOffset>1719</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tabloyu sevmezseniz</Text><BeginOffset>1695</BeginOffset><EndOffset>1718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aynı şekilde">
    <Conn/>
    <Arg1><Span><Text>Bir tabloyu sevmezseniz müzenin diğer salonuna geçersiniz</Text><BeginOffset>1695</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kitabı kapatabilir veya bir filmden çıkabilirsiniz</Text><BeginOffset>1754</BeginOffset><EndOffset>1808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1777</BeginOffset><EndOffset>1781</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kitabı kapatabilir</Text><BeginOffset>1754</BeginOffset><EndOffset>1776</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir filmden çıkabilirsiniz</Text><BeginOffset>1782</BeginOffset><EndOffset>1808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1810</BeginOffset><EndOffset>1813</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir tabloyu sevmezseniz müzenin diğer salonuna geçersiniz. Bir kitabı kapatabilir veya bir filmden çıkabilirsiniz</Text><BeginOffset>1695</BeginOffset><EndOffset>1808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvar resmi, seyircisinin kaçamadığı tek sanat türüdür</Text><BeginOffset>1814</BeginOffset><EndOffset>1868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama duvar resmi, seyircisinin kaçamadığı tek sanat türüdür</Text><BeginOffset>1810</BeginOffset><EndOffset>1868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o kıza on dokuz gün bakmıştım, karşı binadaki adam ise her sabah perdesini açtığında, ömrünün sonuna kadar bakacaktı</Text><BeginOffset>1870</BeginOffset><EndOffset>1990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1925</BeginOffset><EndOffset>1928</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben o kıza on dokuz gün bakmıştım</Text><BeginOffset>1870</BeginOffset><EndOffset>1903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşı binadaki adam</Text><BeginOffset>1905</BeginOffset><EndOffset>1924</EndOffset></Span><Span><Text>her sabah perdesini açtığında, ömrünün sonuna kadar bakacaktı</Text><BeginOffset>1929</BeginOffset><EndOffset>1990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>açtığında</Text><BeginOffset>1949</BeginOffset><EndOffset>1958</EndOffset></Span></Conn>
    <Arg1><Span><Text>ömrünün sonuna kadar bakacaktı</Text><BeginOffset>1960</BeginOffset><EndOffset>1990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah perdesini açtığında</Text><BeginOffset>1929</BeginOffset><EndOffset>1958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1992</BeginOffset><EndOffset>1994</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşı binadaki adam ise her sabah perdesini açtığında, ömrünün sonuna kadar bakacaktı</Text><BeginOffset>1905</BeginOffset><EndOffset>1990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu süreçte fikri sorulmayan tek kişi oydu</Text><BeginOffset>1995</BeginOffset><EndOffset>2036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben o kıza on dokuz gün bakmıştım, karşı binadaki adam ise her sabah perdesini açtığında, ömrünün sonuna kadar bakacaktı. Ve bu süreçte fikri sorulmayan tek kişi oydu</Text><BeginOffset>1870</BeginOffset><EndOffset>2036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çorbam bitince Bayan Teresa'ya kalan gri boyanın nerede olduğunu sordum</Text><BeginOffset>2038</BeginOffset><EndOffset>2109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bitince</Text><BeginOffset>2045</BeginOffset><EndOffset>2052</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bayan Teresa'ya kalan gri boyanın nerede olduğunu sordum</Text><BeginOffset>2053</BeginOffset><EndOffset>2109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çorbam bitince</Text><BeginOffset>2038</BeginOffset><EndOffset>2052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çorbam bitince Bayan Teresa'ya kalan gri boyanın nerede olduğunu sordum</Text><BeginOffset>2038</BeginOffset><EndOffset>2109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün bir vinç kiraladım ve onların yetişemediği kısmı kendim kapattım</Text><BeginOffset>2111</BeginOffset><EndOffset>2186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2141</BeginOffset><EndOffset>2143</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi gün bir vinç kiraladım</Text><BeginOffset>2111</BeginOffset><EndOffset>2140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların yetişemediği kısmı kendim kapattım</Text><BeginOffset>2144</BeginOffset><EndOffset>2186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Daha sonra</Text><BeginOffset>2188</BeginOffset><EndOffset>2198</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi gün bir vinç kiraladım ve onların yetişemediği kısmı kendim kapattım</Text><BeginOffset>2111</BeginOffset><EndOffset>2186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dördüncü katta bir oda tuttum ve beş ay boyunca elime fırça almadım</Text><BeginOffset>2199</BeginOffset><EndOffset>2266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2229</BeginOffset><EndOffset>2231</EndOffset></Span></Conn>
    <Arg1><Span><Text>Daha sonra dördüncü katta bir oda tuttum</Text><BeginOffset>2188</BeginOffset><EndOffset>2228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beş ay boyunca elime fırça almadım</Text><BeginOffset>2232</BeginOffset><EndOffset>2266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Onun yerine</Text><BeginOffset>2268</BeginOffset><EndOffset>2279</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve beş ay boyunca elime fırça almadım</Text><BeginOffset>2229</BeginOffset><EndOffset>2266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>merdivenlerde oturdum, alışveriş torbası taşıdım, bozuk asansör hakkındaki toplantılara katıldım</Text><BeginOffset>2280</BeginOffset><EndOffset>2376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Onun yerine merdivenlerde oturdum</Text><BeginOffset>2268</BeginOffset><EndOffset>2301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alışveriş torbası taşıdım</Text><BeginOffset>2303</BeginOffset><EndOffset>2328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>alışveriş torbası taşıdım</Text><BeginOffset>2303</BeginOffset><EndOffset>2328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bozuk asansör hakkındaki toplantılara katıldım</Text><BeginOffset>2330</BeginOffset><EndOffset>2376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Onun yerine merdivenlerde oturdum, alışveriş torbası taşıdım, bozuk asansör hakkındaki toplantılara katıldım</Text><BeginOffset>2268</BeginOffset><EndOffset>2376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlara duvarda ne görmek istediklerini sormanın işe yaramadığını çabuk öğrendim</Text><BeginOffset>2378</BeginOffset><EndOffset>2460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>2462</BeginOffset><EndOffset>2467</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlara duvarda ne görmek istediklerini sormanın işe yaramadığını çabuk öğrendim</Text><BeginOffset>2378</BeginOffset><EndOffset>2460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böyle sorduğunuzda herkes yunus diyor</Text><BeginOffset>2468</BeginOffset><EndOffset>2505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sorduğunuzda</Text><BeginOffset>2474</BeginOffset><EndOffset>2486</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes yunus diyor</Text><BeginOffset>2487</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çünkü böyle sorduğunuzda</Text><BeginOffset>2462</BeginOffset><EndOffset>2486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2524</BeginOffset><EndOffset>2526</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlara duvarda ne görmek istediklerini sormanın işe yaramadığını çabuk öğrendim. Çünkü böyle sorduğunuzda herkes yunus diyor</Text><BeginOffset>2378</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>2520</BeginOffset><EndOffset>2523</EndOffset></Span><Span><Text>başka bir şey sormaya başladım</Text><BeginOffset>2527</BeginOffset><EndOffset>2557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben de başka bir şey sormaya başladım</Text><BeginOffset>2520</BeginOffset><EndOffset>2557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pencerenizden eskiden ne görünürdü</Text><BeginOffset>2560</BeginOffset><EndOffset>2594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2597</BeginOffset><EndOffset>2599</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de başka bir şey sormaya başladım: "Pencerenizden eskiden ne görünürdü</Text><BeginOffset>2520</BeginOffset><EndOffset>2594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşlıların hepsi aynı cevabı verdi</Text><BeginOffset>2600</BeginOffset><EndOffset>2634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve yaşlıların hepsi aynı cevabı verdi</Text><BeginOffset>2597</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konteyner terminali yapılmadan önce o sokağın ucunda deniz varmış</Text><BeginOffset>2636</BeginOffset><EndOffset>2701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>2667</BeginOffset><EndOffset>2671</EndOffset></Span></Conn>
    <Arg1><Span><Text>o sokağın ucunda deniz varmış</Text><BeginOffset>2672</BeginOffset><EndOffset>2701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konteyner terminali yapılmadan</Text><BeginOffset>2636</BeginOffset><EndOffset>2666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>o sokağın ucunda deniz varmış</Text><BeginOffset>2672</BeginOffset><EndOffset>2701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadınlar teknelerin dönüşünü balkondan görür, tencereyi ona göre ateşe koyarlarmış</Text><BeginOffset>2703</BeginOffset><EndOffset>2785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kadınlar teknelerin dönüşünü balkondan görür</Text><BeginOffset>2703</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tencereyi ona göre ateşe koyarlarmış</Text><BeginOffset>2749</BeginOffset><EndOffset>2785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kadınlar teknelerin dönüşünü balkondan görür, tencereyi ona göre ateşe koyarlarmış</Text><BeginOffset>2703</BeginOffset><EndOffset>2785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahallenin çocukları, kıyıya üç yüz metre uzakta yaşamalarına rağmen ufuk çizgisini evlerinden hiç görmemişti</Text><BeginOffset>2787</BeginOffset><EndOffset>2896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2849</BeginOffset><EndOffset>2855</EndOffset></Span></Conn>
    <Arg1><Span><Text>ufuk çizgisini evlerinden hiç görmemişti</Text><BeginOffset>2856</BeginOffset><EndOffset>2896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kıyıya üç yüz metre uzakta yaşamalarına</Text><BeginOffset>2809</BeginOffset><EndOffset>2848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Ve yaşlıların hepsi aynı cevabı verdi. Konteyner terminali yapılmadan önce o sokağın ucunda deniz varmış. Kadınlar teknelerin dönüşünü balkondan görür, tencereyi ona göre ateşe koyarlarmış. Mahallenin çocukları, kıyıya üç yüz metre uzakta yaşamalarına rağmen ufuk çizgisini evlerinden hiç görmemişti</Text><BeginOffset>2597</BeginOffset><EndOffset>2896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte sonunda yaptığımız şey bu</Text><BeginOffset>2898</BeginOffset><EndOffset>2928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte sonunda yaptığımız şey bu</Text><BeginOffset>2898</BeginOffset><EndOffset>2928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biliyorum, pek bir şeye benzemiyor</Text><BeginOffset>2930</BeginOffset><EndOffset>2964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biliyorum, pek bir şeye benzemiyor</Text><BeginOffset>2930</BeginOffset><EndOffset>2964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı koyu mavi, üstü açık mavi bir duvar</Text><BeginOffset>2966</BeginOffset><EndOffset>3006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3008</BeginOffset><EndOffset>3013</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biliyorum, pek bir şeye benzemiyor. Altı koyu mavi, üstü açık mavi bir duvar</Text><BeginOffset>2930</BeginOffset><EndOffset>3006</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortadaki o çizgi, terminal orada olmasaydı ufkun görüneceği yerden geçiyor</Text><BeginOffset>3014</BeginOffset><EndOffset>3088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olmasaydı</Text><BeginOffset>3047</BeginOffset><EndOffset>3056</EndOffset></Span></Conn>
    <Arg1><Span><Text>ufkun görüneceği yerden geçiyor</Text><BeginOffset>3057</BeginOffset><EndOffset>3088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>terminal orada olmasaydı</Text><BeginOffset>3032</BeginOffset><EndOffset>3056</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fakat ortadaki o çizgi, terminal orada olmasaydı ufkun görüneceği yerden geçiyor</Text><BeginOffset>3008</BeginOffset><EndOffset>3088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüksekliğini, emekli bir kaptanın balkonundan ip gererek belirledik</Text><BeginOffset>3090</BeginOffset><EndOffset>3157</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>gererek</Text><BeginOffset>3139</BeginOffset><EndOffset>3146</EndOffset></Span></Conn>
    <Arg1><Span><Text>belirledik</Text><BeginOffset>3147</BeginOffset><EndOffset>3157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüksekliğini, emekli bir kaptanın balkonundan ip gererek</Text><BeginOffset>3090</BeginOffset><EndOffset>3146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yüksekliğini, emekli bir kaptanın balkonundan ip gererek belirledik</Text><BeginOffset>3090</BeginOffset><EndOffset>3157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mavinin tonu üzerinde anlaşmak için dört toplantı yapıldı ve iki komşu hâlâ birbiriyle konuşmuyor</Text><BeginOffset>3159</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3190</BeginOffset><EndOffset>3194</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört toplantı yapıldı</Text><BeginOffset>3195</BeginOffset><EndOffset>3216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mavinin tonu üzerinde anlaşmak</Text><BeginOffset>3159</BeginOffset><EndOffset>3189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3217</BeginOffset><EndOffset>3219</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mavinin tonu üzerinde anlaşmak için dört toplantı yapıldı</Text><BeginOffset>3159</BeginOffset><EndOffset>3216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki komşu hâlâ birbiriyle konuşmuyor</Text><BeginOffset>3220</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Mavinin tonu üzerinde anlaşmak için dört toplantı yapıldı ve iki komşu hâlâ birbiriyle konuşmuyor</Text><BeginOffset>3159</BeginOffset><EndOffset>3256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sol alttaki küçük tekneleri aileler kendileri çizdi</Text><BeginOffset>3258</BeginOffset><EndOffset>3309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sol alttaki küçük tekneleri aileler kendileri çizdi</Text><BeginOffset>3258</BeginOffset><EndOffset>3309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birinin üzerinde gerçek bir teknenin adı yazıyor</Text><BeginOffset>3311</BeginOffset><EndOffset>3363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3374</BeginOffset><EndOffset>3376</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sol alttaki küçük tekneleri aileler kendileri çizdi; her birinin üzerinde gerçek bir teknenin adı yazıyor</Text><BeginOffset>3258</BeginOffset><EndOffset>3363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tane</Text><BeginOffset>3365</BeginOffset><EndOffset>3373</EndOffset></Span><Span><Text>yunus var</Text><BeginOffset>3377</BeginOffset><EndOffset>3386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3388</BeginOffset><EndOffset>3393</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir tane de yunus var</Text><BeginOffset>3365</BeginOffset><EndOffset>3386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>demokrasi böyle bir şey</Text><BeginOffset>3394</BeginOffset><EndOffset>3417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir tane de yunus var, çünkü demokrasi böyle bir şey</Text><BeginOffset>3365</BeginOffset><EndOffset>3417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resim internette neredeyse hiç paylaşılmadı</Text><BeginOffset>3419</BeginOffset><EndOffset>3465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu resim internette neredeyse hiç paylaşılmadı</Text><BeginOffset>3419</BeginOffset><EndOffset>3465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden yılda yirmi duvar boyarken artık en fazla iki tane yapabiliyorum</Text><BeginOffset>3467</BeginOffset><EndOffset>3539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>boyarken</Text><BeginOffset>3493</BeginOffset><EndOffset>3501</EndOffset></Span></Conn>
    <Arg1><Span><Text>artık en fazla iki tane yapabiliyorum</Text><BeginOffset>3502</BeginOffset><EndOffset>3539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden yılda yirmi duvar boyarken</Text><BeginOffset>3467</BeginOffset><EndOffset>3501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3541</BeginOffset><EndOffset>3546</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu resim internette neredeyse hiç paylaşılmadı. Eskiden yılda yirmi duvar boyarken artık en fazla iki tane yapabiliyorum</Text><BeginOffset>3419</BeginOffset><EndOffset>3539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aradan sekiz yıl geçti ve o duvarda tek bir çizik yok</Text><BeginOffset>3547</BeginOffset><EndOffset>3600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3570</BeginOffset><EndOffset>3572</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak aradan sekiz yıl geçti</Text><BeginOffset>3541</BeginOffset><EndOffset>3569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o duvarda tek bir çizik yok</Text><BeginOffset>3573</BeginOffset><EndOffset>3600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve o duvarda tek bir çizik yok</Text><BeginOffset>3570</BeginOffset><EndOffset>3600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen bahar, güneşten solan yerleri yenilemek için mahalleye gittim</Text><BeginOffset>3602</BeginOffset><EndOffset>3669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3648</BeginOffset><EndOffset>3652</EndOffset></Span></Conn>
    <Arg1><Span><Text>mahalleye gittim</Text><BeginOffset>3653</BeginOffset><EndOffset>3669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen bahar, güneşten solan yerleri yenilemek</Text><BeginOffset>3602</BeginOffset><EndOffset>3647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Geçen bahar, güneşten solan yerleri yenilemek için mahalleye gittim</Text><BeginOffset>3602</BeginOffset><EndOffset>3669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geç kalmıştım</Text><BeginOffset>3671</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Geç kalmıştım</Text><BeginOffset>3671</BeginOffset><EndOffset>3684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aralarında yine para toplamışlar ve bu kez mavi boya almışlardı</Text><BeginOffset>3686</BeginOffset><EndOffset>3749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3719</BeginOffset><EndOffset>3721</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aralarında yine para toplamışlar</Text><BeginOffset>3686</BeginOffset><EndOffset>3718</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kez mavi boya almışlardı</Text><BeginOffset>3722</BeginOffset><EndOffset>3749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aralarında yine para toplamışlar ve bu kez mavi boya almışlardı</Text><BeginOffset>3686</BeginOffset><EndOffset>3749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3751</BeginOffset><EndOffset>3762</EndOffset></Span></Arg2>
  </Relation>
</Document>
