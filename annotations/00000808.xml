<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Girişte hepinize küçük bir şeker verildi</Text><BeginOffset>24</BeginOffset><EndOffset>64</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi burnunuzu sıkıca kapatın ve şekeri ağzınıza atın</Text><BeginOffset>66</BeginOffset><EndOffset>120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>97</BeginOffset><EndOffset>99</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi burnunuzu sıkıca kapatın</Text><BeginOffset>66</BeginOffset><EndOffset>96</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şekeri ağzınıza atın</Text><BeginOffset>100</BeginOffset><EndOffset>120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi burnunuzu sıkıca kapatın ve şekeri ağzınıza atın</Text><BeginOffset>66</BeginOffset><EndOffset>120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tatlı bir şey ama ne olduğu belli değil</Text><BeginOffset>122</BeginOffset><EndOffset>161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>136</BeginOffset><EndOffset>139</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tatlı bir şey</Text><BeginOffset>122</BeginOffset><EndOffset>135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne olduğu belli değil</Text><BeginOffset>140</BeginOffset><EndOffset>161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tatlı bir şey ama ne olduğu belli değil</Text><BeginOffset>122</BeginOffset><EndOffset>161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi elinizi çekin ve nefes verin</Text><BeginOffset>163</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>183</BeginOffset><EndOffset>185</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi elinizi çekin</Text><BeginOffset>163</BeginOffset><EndOffset>182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nefes verin</Text><BeginOffset>186</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi elinizi çekin ve nefes verin</Text><BeginOffset>163</BeginOffset><EndOffset>197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarçın, değil mi</Text><BeginOffset>199</BeginOffset><EndOffset>215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Tarçın, değil mi</Text><BeginOffset>199</BeginOffset><EndOffset>215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lezzet dediğiniz şeyin büyük kısmı aslında koku ve siz bunu ancak onu kaybedince fark ediyorsunuz</Text><BeginOffset>217</BeginOffset><EndOffset>314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>265</BeginOffset><EndOffset>267</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lezzet dediğiniz şeyin büyük kısmı aslında koku</Text><BeginOffset>217</BeginOffset><EndOffset>264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz bunu ancak onu kaybedince fark ediyorsunuz</Text><BeginOffset>268</BeginOffset><EndOffset>314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kaybedince</Text><BeginOffset>287</BeginOffset><EndOffset>297</EndOffset></Span></Conn>
    <Arg1><Span><Text>fark ediyorsunuz</Text><BeginOffset>298</BeginOffset><EndOffset>314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve siz bunu ancak onu kaybedince</Text><BeginOffset>265</BeginOffset><EndOffset>297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Lezzet dediğiniz şeyin büyük kısmı aslında koku ve siz bunu ancak onu kaybedince fark ediyorsunuz</Text><BeginOffset>217</BeginOffset><EndOffset>314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir kulak burun boğaz hekimiyim ve hastalarım hayatlarını o ilk beş saniyede geçiriyor</Text><BeginOffset>316</BeginOffset><EndOffset>406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>352</BeginOffset><EndOffset>354</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir kulak burun boğaz hekimiyim</Text><BeginOffset>316</BeginOffset><EndOffset>351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalarım hayatlarını o ilk beş saniyede geçiriyor</Text><BeginOffset>355</BeginOffset><EndOffset>406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir kulak burun boğaz hekimiyim ve hastalarım hayatlarını o ilk beş saniyede geçiriyor</Text><BeginOffset>316</BeginOffset><EndOffset>406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan birini anlatayım</Text><BeginOffset>408</BeginOffset><EndOffset>433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onlardan birini anlatayım</Text><BeginOffset>408</BeginOffset><EndOffset>433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tomas bir fırıncı ve iki küçük kızı var</Text><BeginOffset>435</BeginOffset><EndOffset>474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>453</BeginOffset><EndOffset>455</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tomas bir fırıncı</Text><BeginOffset>435</BeginOffset><EndOffset>452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki küçük kızı var</Text><BeginOffset>456</BeginOffset><EndOffset>474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tomas bir fırıncı ve iki küçük kızı var</Text><BeginOffset>435</BeginOffset><EndOffset>474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kış sabahı buzda kayıp düşmüş ve başını kaldırıma çarpmış</Text><BeginOffset>476</BeginOffset><EndOffset>537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kayıp</Text><BeginOffset>497</BeginOffset><EndOffset>502</EndOffset></Span></Conn>
    <Arg1><Span><Text>düşmüş</Text><BeginOffset>503</BeginOffset><EndOffset>509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kış sabahı buzda kayıp</Text><BeginOffset>476</BeginOffset><EndOffset>502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>510</BeginOffset><EndOffset>512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kış sabahı buzda kayıp düşmüş</Text><BeginOffset>476</BeginOffset><EndOffset>509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başını kaldırıma çarpmış</Text><BeginOffset>513</BeginOffset><EndOffset>537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bir kış sabahı buzda kayıp düşmüş ve başını kaldırıma çarpmış</Text><BeginOffset>476</BeginOffset><EndOffset>537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Filmleri temiz çıkmış</Text><BeginOffset>539</BeginOffset><EndOffset>560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Filmleri temiz çıkmış</Text><BeginOffset>539</BeginOffset><EndOffset>560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir terslik olduğunu ertesi hafta anlamış, arkasında bir tepsi ekmek yanarken</Text><BeginOffset>562</BeginOffset><EndOffset>639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yanarken</Text><BeginOffset>631</BeginOffset><EndOffset>639</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir terslik olduğunu ertesi hafta anlamış</Text><BeginOffset>562</BeginOffset><EndOffset>603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkasında bir tepsi ekmek yanarken</Text><BeginOffset>605</BeginOffset><EndOffset>639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir terslik olduğunu ertesi hafta anlamış, arkasında bir tepsi ekmek yanarken</Text><BeginOffset>562</BeginOffset><EndOffset>639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana geldiğinde dokuz kilo vermişti</Text><BeginOffset>641</BeginOffset><EndOffset>676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>646</BeginOffset><EndOffset>656</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz kilo vermişti</Text><BeginOffset>657</BeginOffset><EndOffset>676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana geldiğinde</Text><BeginOffset>641</BeginOffset><EndOffset>656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bana geldiğinde dokuz kilo vermişti</Text><BeginOffset>641</BeginOffset><EndOffset>676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kahve onun için sıcak ve acı bir sudan ibaretti</Text><BeginOffset>678</BeginOffset><EndOffset>725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kahve onun için sıcak ve acı bir sudan ibaretti</Text><BeginOffset>678</BeginOffset><EndOffset>725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günde üç kez duş alıyordu, kötü kokup kokmadığını bilemediği için</Text><BeginOffset>727</BeginOffset><EndOffset>792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>788</BeginOffset><EndOffset>792</EndOffset></Span></Conn>
    <Arg1><Span><Text>Günde üç kez duş alıyordu</Text><BeginOffset>727</BeginOffset><EndOffset>752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kötü kokup kokmadığını bilemediği</Text><BeginOffset>754</BeginOffset><EndOffset>787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>794</BeginOffset><EndOffset>797</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kahve onun için sıcak ve acı bir sudan ibaretti. Günde üç kez duş alıyordu, kötü kokup kokmadığını bilemediği için</Text><BeginOffset>678</BeginOffset><EndOffset>792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en büyük kayıp başkaydı</Text><BeginOffset>798</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama en büyük kayıp başkaydı</Text><BeginOffset>794</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızlarının saçını koklayamıyordu, onları yatağa yatırırken</Text><BeginOffset>823</BeginOffset><EndOffset>881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yatırırken</Text><BeginOffset>871</BeginOffset><EndOffset>881</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kızlarının saçını koklayamıyordu</Text><BeginOffset>823</BeginOffset><EndOffset>855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları yatağa yatırırken</Text><BeginOffset>857</BeginOffset><EndOffset>881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kızlarının saçını koklayamıyordu, onları yatağa yatırırken</Text><BeginOffset>823</BeginOffset><EndOffset>881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu durum tahmin ettiğinizden çok daha sık görülüyor</Text><BeginOffset>883</BeginOffset><EndOffset>934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu durum tahmin ettiğinizden çok daha sık görülüyor</Text><BeginOffset>883</BeginOffset><EndOffset>934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başta virüsler olmak üzere pek çok sebebi var</Text><BeginOffset>936</BeginOffset><EndOffset>981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>983</BeginOffset><EndOffset>986</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu durum tahmin ettiğinizden çok daha sık görülüyor. Başta virüsler olmak üzere pek çok sebebi var</Text><BeginOffset>883</BeginOffset><EndOffset>981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz hekimler onu uzun süre önemsemedik</Text><BeginOffset>987</BeginOffset><EndOffset>1025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama biz hekimler onu uzun süre önemsemedik</Text><BeginOffset>983</BeginOffset><EndOffset>1025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okullarda göz ve kulak taraması yapılır, burna ise kimse bakmaz</Text><BeginOffset>1027</BeginOffset><EndOffset>1090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1074</BeginOffset><EndOffset>1077</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okullarda göz ve kulak taraması yapılır</Text><BeginOffset>1027</BeginOffset><EndOffset>1066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burna</Text><BeginOffset>1068</BeginOffset><EndOffset>1073</EndOffset></Span><Span><Text>kimse bakmaz</Text><BeginOffset>1078</BeginOffset><EndOffset>1090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Okullarda göz ve kulak taraması yapılır, burna ise kimse bakmaz</Text><BeginOffset>1027</BeginOffset><EndOffset>1090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim altı yıllık eğitimimde kokuya ayrılan süre kırk dakikaydı</Text><BeginOffset>1092</BeginOffset><EndOffset>1155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Benim altı yıllık eğitimimde kokuya ayrılan süre kırk dakikaydı</Text><BeginOffset>1092</BeginOffset><EndOffset>1155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastalara yapacak bir şey olmadığını ve zamanla alışacaklarını söylerdik</Text><BeginOffset>1157</BeginOffset><EndOffset>1229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1194</BeginOffset><EndOffset>1196</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapacak bir şey olmadığını</Text><BeginOffset>1167</BeginOffset><EndOffset>1193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zamanla alışacaklarını</Text><BeginOffset>1197</BeginOffset><EndOffset>1219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hastalara yapacak bir şey olmadığını ve zamanla alışacaklarını söylerdik</Text><BeginOffset>1157</BeginOffset><EndOffset>1229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir hataydı ve ben de o hatayı yıllarca tekrarladım</Text><BeginOffset>1231</BeginOffset><EndOffset>1285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1246</BeginOffset><EndOffset>1248</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir hataydı</Text><BeginOffset>1231</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben de o hatayı yıllarca tekrarladım</Text><BeginOffset>1249</BeginOffset><EndOffset>1285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1287</BeginOffset><EndOffset>1292</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir hataydı</Text><BeginOffset>1231</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burun garip bir yeteneğe sahip</Text><BeginOffset>1293</BeginOffset><EndOffset>1323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çünkü burun garip bir yeteneğe sahip</Text><BeginOffset>1287</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sinir hücrelerinin çoğu ölünce geri gelmez. Koku hücreleri ise ömür boyu yenileniyor</Text><BeginOffset>1343</BeginOffset><EndOffset>1427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ölünce</Text><BeginOffset>1367</BeginOffset><EndOffset>1373</EndOffset></Span></Conn>
    <Arg1><Span><Text>geri gelmez</Text><BeginOffset>1374</BeginOffset><EndOffset>1385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölünce</Text><BeginOffset>1367</BeginOffset><EndOffset>1373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1402</BeginOffset><EndOffset>1405</EndOffset></Span></Conn>
    <Arg1><Span><Text>sinir hücrelerinin çoğu ölünce geri gelmez</Text><BeginOffset>1343</BeginOffset><EndOffset>1385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koku hücreleri</Text><BeginOffset>1387</BeginOffset><EndOffset>1401</EndOffset></Span><Span><Text>ömür boyu yenileniyor</Text><BeginOffset>1406</BeginOffset><EndOffset>1427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Koku hücreleri ise ömür boyu yenileniyor</Text><BeginOffset>1387</BeginOffset><EndOffset>1427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Genç hücreler bölünüp çoğalıyor ve beyne doğru incecik kollar uzatıyor</Text><BeginOffset>1429</BeginOffset><EndOffset>1499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bölünüp</Text><BeginOffset>1443</BeginOffset><EndOffset>1450</EndOffset></Span></Conn>
    <Arg1><Span><Text>çoğalıyor</Text><BeginOffset>1451</BeginOffset><EndOffset>1460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bölünüp</Text><BeginOffset>1443</BeginOffset><EndOffset>1450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1461</BeginOffset><EndOffset>1463</EndOffset></Span></Conn>
    <Arg1><Span><Text>Genç hücreler bölünüp çoğalıyor</Text><BeginOffset>1429</BeginOffset><EndOffset>1460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beyne doğru incecik kollar uzatıyor</Text><BeginOffset>1464</BeginOffset><EndOffset>1499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Genç hücreler bölünüp çoğalıyor ve beyne doğru incecik kollar uzatıyor</Text><BeginOffset>1429</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yol kısa ama engellerle dolu</Text><BeginOffset>1501</BeginOffset><EndOffset>1529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1510</BeginOffset><EndOffset>1513</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yol kısa</Text><BeginOffset>1501</BeginOffset><EndOffset>1509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>engellerle dolu</Text><BeginOffset>1514</BeginOffset><EndOffset>1529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Yol kısa ama engellerle dolu</Text><BeginOffset>1501</BeginOffset><EndOffset>1529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hasar çok ağır değilse ve bu hücreler düzenli olarak uyarılırsa, bir kısmı doğru adresi bulabiliyor</Text><BeginOffset>1531</BeginOffset><EndOffset>1635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>1551</BeginOffset><EndOffset>1558</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kısmı doğru adresi bulabiliyor</Text><BeginOffset>1601</BeginOffset><EndOffset>1635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hasar çok ağır değilse</Text><BeginOffset>1531</BeginOffset><EndOffset>1558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1559</BeginOffset><EndOffset>1561</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer hasar çok ağır değilse</Text><BeginOffset>1531</BeginOffset><EndOffset>1558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu hücreler düzenli olarak uyarılırsa</Text><BeginOffset>1562</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>uyarılırsa</Text><BeginOffset>1589</BeginOffset><EndOffset>1599</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kısmı doğru adresi bulabiliyor</Text><BeginOffset>1601</BeginOffset><EndOffset>1635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hasar çok ağır değilse ve bu hücreler düzenli olarak uyarılırsa</Text><BeginOffset>1531</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1663</BeginOffset><EndOffset>1666</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer hasar çok ağır değilse ve bu hücreler düzenli olarak uyarılırsa, bir kısmı doğru adresi bulabiliyor</Text><BeginOffset>1531</BeginOffset><EndOffset>1635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kullanılmayan bağlantılar</Text><BeginOffset>1637</BeginOffset><EndOffset>1662</EndOffset></Span><Span><Text>zayıflayıp kayboluyor</Text><BeginOffset>1667</BeginOffset><EndOffset>1688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>zayıflayıp</Text><BeginOffset>1667</BeginOffset><EndOffset>1677</EndOffset></Span></Conn>
    <Arg1><Span><Text>kayboluyor</Text><BeginOffset>1678</BeginOffset><EndOffset>1688</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zayıflayıp</Text><BeginOffset>1667</BeginOffset><EndOffset>1677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kullanılmayan bağlantılar ise zayıflayıp kayboluyor</Text><BeginOffset>1637</BeginOffset><EndOffset>1688</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki tedavi ne</Text><BeginOffset>1690</BeginOffset><EndOffset>1704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1702</BeginOffset><EndOffset>1704</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört tane kavanoz</Text><BeginOffset>1706</BeginOffset><EndOffset>1723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki tedavi ne</Text><BeginOffset>1690</BeginOffset><EndOffset>1704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dört tane kavanoz</Text><BeginOffset>1706</BeginOffset><EndOffset>1723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçlerinde gül, limon, karanfil ve okaliptüs var</Text><BeginOffset>1725</BeginOffset><EndOffset>1772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçlerinde gül, limon, karanfil ve okaliptüs var</Text><BeginOffset>1725</BeginOffset><EndOffset>1772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastaya diyoruz ki, "Kapağı aç ve yirmi saniye kokla</Text><BeginOffset>1774</BeginOffset><EndOffset>1826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1805</BeginOffset><EndOffset>1807</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapağı aç</Text><BeginOffset>1795</BeginOffset><EndOffset>1804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi saniye kokla</Text><BeginOffset>1808</BeginOffset><EndOffset>1826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kapağı aç ve yirmi saniye kokla</Text><BeginOffset>1795</BeginOffset><EndOffset>1826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hatırlamaya çalış, hiçbir şey duymasan bile</Text><BeginOffset>1828</BeginOffset><EndOffset>1871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>duymasan bile</Text><BeginOffset>1858</BeginOffset><EndOffset>1871</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hatırlamaya çalış</Text><BeginOffset>1828</BeginOffset><EndOffset>1845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey duymasan</Text><BeginOffset>1847</BeginOffset><EndOffset>1866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Kapağı aç ve yirmi saniye kokla. Hatırlamaya çalış, hiçbir şey duymasan bile</Text><BeginOffset>1795</BeginOffset><EndOffset>1871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi bu kadar ve maliyeti bir pizzadan az</Text><BeginOffset>1874</BeginOffset><EndOffset>1916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1889</BeginOffset><EndOffset>1891</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsi bu kadar</Text><BeginOffset>1874</BeginOffset><EndOffset>1888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maliyeti bir pizzadan az</Text><BeginOffset>1892</BeginOffset><EndOffset>1916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Hepsi bu kadar ve maliyeti bir pizzadan az</Text><BeginOffset>1874</BeginOffset><EndOffset>1916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabii ki bu bir mucize değil ve herkeste işe yaramıyor</Text><BeginOffset>1918</BeginOffset><EndOffset>1972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1947</BeginOffset><EndOffset>1949</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu bir mucize değil</Text><BeginOffset>1927</BeginOffset><EndOffset>1946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkeste işe yaramıyor</Text><BeginOffset>1950</BeginOffset><EndOffset>1972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>1974</BeginOffset><EndOffset>1981</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu bir mucize değil ve herkeste işe yaramıyor</Text><BeginOffset>1927</BeginOffset><EndOffset>1972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok sıkıcı</Text><BeginOffset>1982</BeginOffset><EndOffset>1992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Üstelik çok sıkıcı</Text><BeginOffset>1974</BeginOffset><EndOffset>1992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanların çoğu bırakıyor, ilk ay sonuç alamayınca</Text><BeginOffset>1994</BeginOffset><EndOffset>2044</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>alamayınca</Text><BeginOffset>2034</BeginOffset><EndOffset>2044</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanların çoğu bırakıyor</Text><BeginOffset>1994</BeginOffset><EndOffset>2019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk ay sonuç alamayınca</Text><BeginOffset>2021</BeginOffset><EndOffset>2044</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2046</BeginOffset><EndOffset>2055</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanların çoğu bırakıyor, ilk ay sonuç alamayınca</Text><BeginOffset>1994</BeginOffset><EndOffset>2044</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kliniğimizde, her hafta buluşan ve birbirini arayan küçük gruplar kurduk</Text><BeginOffset>2056</BeginOffset><EndOffset>2128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2088</BeginOffset><EndOffset>2090</EndOffset></Span></Conn>
    <Arg1><Span><Text>her hafta buluşan</Text><BeginOffset>2070</BeginOffset><EndOffset>2087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birbirini arayan</Text><BeginOffset>2091</BeginOffset><EndOffset>2107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden kliniğimizde, her hafta buluşan ve birbirini arayan küçük gruplar kurduk</Text><BeginOffset>2046</BeginOffset><EndOffset>2128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsan daha uzun dayanıyor, yalnız değilse</Text><BeginOffset>2130</BeginOffset><EndOffset>2171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>2164</BeginOffset><EndOffset>2171</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsan daha uzun dayanıyor</Text><BeginOffset>2130</BeginOffset><EndOffset>2155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnız değilse</Text><BeginOffset>2157</BeginOffset><EndOffset>2171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İnsan daha uzun dayanıyor, yalnız değilse</Text><BeginOffset>2130</BeginOffset><EndOffset>2171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tomas yedi ay boyunca boş sandığı kavanozları kokladı</Text><BeginOffset>2173</BeginOffset><EndOffset>2226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Tomas yedi ay boyunca boş sandığı kavanozları kokladı</Text><BeginOffset>2173</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir zaman iyileşmeyeceğinden emindi</Text><BeginOffset>2228</BeginOffset><EndOffset>2266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2268</BeginOffset><EndOffset>2273</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tomas yedi ay boyunca boş sandığı kavanozları kokladı. Hiçbir zaman iyileşmeyeceğinden emindi</Text><BeginOffset>2173</BeginOffset><EndOffset>2266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir pazar günü telefonum çaldı</Text><BeginOffset>2274</BeginOffset><EndOffset>2304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonra bir pazar günü telefonum çaldı</Text><BeginOffset>2268</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat sabahın altısı ve karşımda ağlayan bir adam var</Text><BeginOffset>2306</BeginOffset><EndOffset>2358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2326</BeginOffset><EndOffset>2328</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat sabahın altısı</Text><BeginOffset>2306</BeginOffset><EndOffset>2325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşımda ağlayan bir adam var</Text><BeginOffset>2329</BeginOffset><EndOffset>2358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Saat sabahın altısı ve karşımda ağlayan bir adam var</Text><BeginOffset>2306</BeginOffset><EndOffset>2358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktor," dedi, "bizim çöp leş gibi kokuyor</Text><BeginOffset>2361</BeginOffset><EndOffset>2403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Doktor," dedi, "bizim çöp leş gibi kokuyor</Text><BeginOffset>2361</BeginOffset><EndOffset>2403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, hayatımda aldığım en güzel haberlerden biri</Text><BeginOffset>2406</BeginOffset><EndOffset>2455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani, hayatımda aldığım en güzel haberlerden biri</Text><BeginOffset>2406</BeginOffset><EndOffset>2455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün kokuların yarısı kadarını alabiliyor ve yeniden fırının başında</Text><BeginOffset>2457</BeginOffset><EndOffset>2526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2500</BeginOffset><EndOffset>2502</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün kokuların yarısı kadarını alabiliyor</Text><BeginOffset>2457</BeginOffset><EndOffset>2499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeniden fırının başında</Text><BeginOffset>2503</BeginOffset><EndOffset>2526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün kokuların yarısı kadarını alabiliyor ve yeniden fırının başında</Text><BeginOffset>2457</BeginOffset><EndOffset>2526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam eve girerken kapıda bir an durun ve havayı içinize çekin</Text><BeginOffset>2528</BeginOffset><EndOffset>2593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girerken</Text><BeginOffset>2541</BeginOffset><EndOffset>2549</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıda bir an durun ve havayı içinize çekin</Text><BeginOffset>2550</BeginOffset><EndOffset>2593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam eve girerken</Text><BeginOffset>2528</BeginOffset><EndOffset>2549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2570</BeginOffset><EndOffset>2572</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıda bir an durun</Text><BeginOffset>2550</BeginOffset><EndOffset>2569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>havayı içinize çekin</Text><BeginOffset>2573</BeginOffset><EndOffset>2593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu akşam eve girerken kapıda bir an durun ve havayı içinize çekin</Text><BeginOffset>2528</BeginOffset><EndOffset>2593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O koku sizin eviniz ve dünyada bir eşi daha yok</Text><BeginOffset>2595</BeginOffset><EndOffset>2642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2615</BeginOffset><EndOffset>2617</EndOffset></Span></Conn>
    <Arg1><Span><Text>O koku sizin eviniz</Text><BeginOffset>2595</BeginOffset><EndOffset>2614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünyada bir eşi daha yok</Text><BeginOffset>2618</BeginOffset><EndOffset>2642</EndOffset></Span></Arg2>
  </Relation>
</Document>
