<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>81</BeginOffset><EndOffset>83</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir yangın söndürücü ve çello sesi çıkarıyor</Text><BeginOffset>85</BeginOffset><EndOffset>132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimde tuttuğum şeyin ne olduğunu tahmin edebilen var mı</Text><BeginOffset>27</BeginOffset><EndOffset>83</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>109</BeginOffset><EndOffset>111</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir yangın söndürücü</Text><BeginOffset>85</BeginOffset><EndOffset>108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çello sesi çıkarıyor</Text><BeginOffset>112</BeginOffset><EndOffset>132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu bir yangın söndürücü ve çello sesi çıkarıyor</Text><BeginOffset>85</BeginOffset><EndOffset>132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sapı eski bir kürekten, telleri bisiklet freninden yapılma</Text><BeginOffset>134</BeginOffset><EndOffset>192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Sapı eski bir kürekten, telleri bisiklet freninden yapılma</Text><BeginOffset>134</BeginOffset><EndOffset>192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz çirkin ve göründüğünden çok daha ağır</Text><BeginOffset>194</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>207</BeginOffset><EndOffset>209</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biraz çirkin</Text><BeginOffset>194</BeginOffset><EndOffset>206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>göründüğünden çok daha ağır</Text><BeginOffset>210</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>239</BeginOffset><EndOffset>242</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biraz çirkin ve göründüğünden çok daha ağır</Text><BeginOffset>194</BeginOffset><EndOffset>237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçek bir çellodan ayırmakta zorlanırsınız, gözlerinizi kapatırsanız</Text><BeginOffset>243</BeginOffset><EndOffset>312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kapatırsanız</Text><BeginOffset>300</BeginOffset><EndOffset>312</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama gerçek bir çellodan ayırmakta zorlanırsınız</Text><BeginOffset>239</BeginOffset><EndOffset>286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlerinizi kapatırsanız</Text><BeginOffset>288</BeginOffset><EndOffset>312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama gerçek bir çellodan ayırmakta zorlanırsınız, gözlerinizi kapatırsanız</Text><BeginOffset>239</BeginOffset><EndOffset>312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son on yılda bunun gibi yüz kırk tane çalgı yaptım ve bugün size onlardan öğrendiğim birkaç şeyi anlatmak istiyorum</Text><BeginOffset>314</BeginOffset><EndOffset>429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>365</BeginOffset><EndOffset>367</EndOffset></Span></Conn>
    <Arg1><Span><Text>Son on yılda bunun gibi yüz kırk tane çalgı yaptım</Text><BeginOffset>314</BeginOffset><EndOffset>364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün size onlardan öğrendiğim birkaç şeyi anlatmak istiyorum</Text><BeginOffset>368</BeginOffset><EndOffset>429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Son on yılda bunun gibi yüz kırk tane çalgı yaptım ve bugün size onlardan öğrendiğim birkaç şeyi anlatmak istiyorum</Text><BeginOffset>314</BeginOffset><EndOffset>429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, ben çalgı yapımcısı olarak yetişmedim</Text><BeginOffset>431</BeginOffset><EndOffset>474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Yani, ben çalgı yapımcısı olarak yetişmedim</Text><BeginOffset>431</BeginOffset><EndOffset>474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konservatuvarda on iki yıl boyunca keman ve armoni çalıştım</Text><BeginOffset>476</BeginOffset><EndOffset>535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Konservatuvarda on iki yıl boyunca keman ve armoni çalıştım</Text><BeginOffset>476</BeginOffset><EndOffset>535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayalim büyük bir orkestraya girmek ve dünyayı dolaşmaktı</Text><BeginOffset>537</BeginOffset><EndOffset>594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>573</BeginOffset><EndOffset>575</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyük bir orkestraya girmek</Text><BeginOffset>545</BeginOffset><EndOffset>572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünyayı dolaşmaktı</Text><BeginOffset>576</BeginOffset><EndOffset>594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>596</BeginOffset><EndOffset>601</EndOffset></Span></Conn>
    <Arg1><Span><Text>Konservatuvarda on iki yıl boyunca keman ve armoni çalıştım. Hayalim büyük bir orkestraya girmek ve dünyayı dolaşmaktı</Text><BeginOffset>476</BeginOffset><EndOffset>594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sol bileğimi kırdım, buzlu bir merdivenden inerken</Text><BeginOffset>602</BeginOffset><EndOffset>652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>inerken</Text><BeginOffset>645</BeginOffset><EndOffset>652</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra sol bileğimi kırdım</Text><BeginOffset>596</BeginOffset><EndOffset>621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buzlu bir merdivenden inerken</Text><BeginOffset>623</BeginOffset><EndOffset>652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra sol bileğimi kırdım, buzlu bir merdivenden inerken</Text><BeginOffset>596</BeginOffset><EndOffset>652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktor bir daha eskisi gibi çalamayacağımdan emindi ve ne yazık ki haklı çıktı</Text><BeginOffset>654</BeginOffset><EndOffset>732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>706</BeginOffset><EndOffset>708</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktor bir daha eskisi gibi çalamayacağımdan emindi</Text><BeginOffset>654</BeginOffset><EndOffset>705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne yazık ki haklı çıktı</Text><BeginOffset>709</BeginOffset><EndOffset>732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Doktor bir daha eskisi gibi çalamayacağımdan emindi ve ne yazık ki haklı çıktı</Text><BeginOffset>654</BeginOffset><EndOffset>732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük bir sanayi kasabasında müzik öğretmenliğini kabul ettim, elimden başka hiçbir iş gelmediği için</Text><BeginOffset>734</BeginOffset><EndOffset>835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>831</BeginOffset><EndOffset>835</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçük bir sanayi kasabasında müzik öğretmenliğini kabul ettim</Text><BeginOffset>734</BeginOffset><EndOffset>795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elimden başka hiçbir iş gelmediği</Text><BeginOffset>797</BeginOffset><EndOffset>830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Küçük bir sanayi kasabasında müzik öğretmenliğini kabul ettim, elimden başka hiçbir iş gelmediği için</Text><BeginOffset>734</BeginOffset><EndOffset>835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gün müdür bana müzik odasını gösterdi</Text><BeginOffset>837</BeginOffset><EndOffset>878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk gün müdür bana müzik odasını gösterdi</Text><BeginOffset>837</BeginOffset><EndOffset>878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burası eski bir kömürlük ve içinde tek bir kırık flüt var</Text><BeginOffset>880</BeginOffset><EndOffset>937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>905</BeginOffset><EndOffset>907</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burası eski bir kömürlük</Text><BeginOffset>880</BeginOffset><EndOffset>904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinde tek bir kırık flüt var</Text><BeginOffset>908</BeginOffset><EndOffset>937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>954</BeginOffset><EndOffset>957</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve içinde tek bir kırık flüt var</Text><BeginOffset>905</BeginOffset><EndOffset>937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrenci sayısı</Text><BeginOffset>939</BeginOffset><EndOffset>953</EndOffset></Span><Span><Text>üç yüz</Text><BeginOffset>958</BeginOffset><EndOffset>964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Öğrenci sayısı ise üç yüz</Text><BeginOffset>939</BeginOffset><EndOffset>964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bir dönemi tahtaya nota çizerek geçirdim</Text><BeginOffset>966</BeginOffset><EndOffset>1012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çizerek</Text><BeginOffset>996</BeginOffset><EndOffset>1003</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>1004</BeginOffset><EndOffset>1012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bir dönemi tahtaya nota çizerek</Text><BeginOffset>966</BeginOffset><EndOffset>1003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bütün bir dönemi tahtaya nota çizerek geçirdim</Text><BeginOffset>966</BeginOffset><EndOffset>1012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklar sıkılıyordu ve ben onlardan daha çok sıkılıyordum</Text><BeginOffset>1014</BeginOffset><EndOffset>1072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1035</BeginOffset><EndOffset>1037</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuklar sıkılıyordu</Text><BeginOffset>1014</BeginOffset><EndOffset>1034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben onlardan daha çok sıkılıyordum</Text><BeginOffset>1038</BeginOffset><EndOffset>1072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çocuklar sıkılıyordu ve ben onlardan daha çok sıkılıyordum</Text><BeginOffset>1014</BeginOffset><EndOffset>1072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün arka sıradaki bir oğlanın kalorifer borularına vurduğunu duydum</Text><BeginOffset>1074</BeginOffset><EndOffset>1145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bir gün arka sıradaki bir oğlanın kalorifer borularına vurduğunu duydum</Text><BeginOffset>1074</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu azarlamak için yanına gittim</Text><BeginOffset>1147</BeginOffset><EndOffset>1179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1161</BeginOffset><EndOffset>1165</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanına gittim</Text><BeginOffset>1166</BeginOffset><EndOffset>1179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu azarlamak</Text><BeginOffset>1147</BeginOffset><EndOffset>1160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Onu azarlamak için yanına gittim</Text><BeginOffset>1147</BeginOffset><EndOffset>1179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana hiç korkmadan şöyle dedi: "Hocam, bir dakika susun ve dinleyin</Text><BeginOffset>1181</BeginOffset><EndOffset>1248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>korkmadan</Text><BeginOffset>1190</BeginOffset><EndOffset>1199</EndOffset></Span></Conn>
    <Arg1><Span><Text>şöyle dedi: "Hocam, bir dakika susun ve dinleyin</Text><BeginOffset>1200</BeginOffset><EndOffset>1248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana hiç korkmadan</Text><BeginOffset>1181</BeginOffset><EndOffset>1199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1237</BeginOffset><EndOffset>1239</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hocam, bir dakika susun</Text><BeginOffset>1213</BeginOffset><EndOffset>1236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dinleyin</Text><BeginOffset>1240</BeginOffset><EndOffset>1248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bana hiç korkmadan şöyle dedi: "Hocam, bir dakika susun ve dinleyin</Text><BeginOffset>1181</BeginOffset><EndOffset>1248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kısa boru ince, uzun boru kalın ses veriyordu ve çocuk bunlarla bir türkü çalıyordu</Text><BeginOffset>1251</BeginOffset><EndOffset>1334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1297</BeginOffset><EndOffset>1299</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kısa boru ince, uzun boru kalın ses veriyordu</Text><BeginOffset>1251</BeginOffset><EndOffset>1296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuk bunlarla bir türkü çalıyordu</Text><BeginOffset>1300</BeginOffset><EndOffset>1334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve çocuk bunlarla bir türkü çalıyordu</Text><BeginOffset>1297</BeginOffset><EndOffset>1334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babası kasabanın hurdalığına sahipti</Text><BeginOffset>1336</BeginOffset><EndOffset>1372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Babası kasabanın hurdalığına sahipti</Text><BeginOffset>1336</BeginOffset><EndOffset>1372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O cumartesi bütün sınıfı oraya götürdüm</Text><BeginOffset>1374</BeginOffset><EndOffset>1413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O cumartesi bütün sınıfı oraya götürdüm</Text><BeginOffset>1374</BeginOffset><EndOffset>1413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hurdalık acayip bir yer oluyor, ona kulaklarınızla baktığınızda</Text><BeginOffset>1415</BeginOffset><EndOffset>1482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>baktığınızda</Text><BeginOffset>1470</BeginOffset><EndOffset>1482</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir hurdalık acayip bir yer oluyor</Text><BeginOffset>1415</BeginOffset><EndOffset>1449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona kulaklarınızla baktığınızda</Text><BeginOffset>1451</BeginOffset><EndOffset>1482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir hurdalık acayip bir yer oluyor, ona kulaklarınızla baktığınızda</Text><BeginOffset>1415</BeginOffset><EndOffset>1482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyin bir notası var ve çoğu şaşırtıcı derecede temiz</Text><BeginOffset>1484</BeginOffset><EndOffset>1541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1509</BeginOffset><EndOffset>1511</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her şeyin bir notası var</Text><BeginOffset>1484</BeginOffset><EndOffset>1508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğu şaşırtıcı derecede temiz</Text><BeginOffset>1512</BeginOffset><EndOffset>1541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her şeyin bir notası var ve çoğu şaşırtıcı derecede temiz</Text><BeginOffset>1484</BeginOffset><EndOffset>1541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuralımız basitti</Text><BeginOffset>1543</BeginOffset><EndOffset>1560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kuralımız basitti</Text><BeginOffset>1543</BeginOffset><EndOffset>1560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir parça paslı değilse ve iki saniyeden uzun çınlıyorsa, kamyonete gidiyordu</Text><BeginOffset>1562</BeginOffset><EndOffset>1644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>1583</BeginOffset><EndOffset>1590</EndOffset></Span></Conn>
    <Arg1><Span><Text>kamyonete gidiyordu</Text><BeginOffset>1625</BeginOffset><EndOffset>1644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir parça paslı değilse</Text><BeginOffset>1562</BeginOffset><EndOffset>1590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1591</BeginOffset><EndOffset>1593</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bir parça paslı değilse</Text><BeginOffset>1562</BeginOffset><EndOffset>1590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki saniyeden uzun çınlıyorsa</Text><BeginOffset>1594</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çınlıyorsa</Text><BeginOffset>1613</BeginOffset><EndOffset>1623</EndOffset></Span></Conn>
    <Arg1><Span><Text>kamyonete gidiyordu</Text><BeginOffset>1625</BeginOffset><EndOffset>1644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>paslı değilse ve iki saniyeden uzun çınlıyorsa</Text><BeginOffset>1577</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Eğer bir parça paslı değilse ve iki saniyeden uzun çınlıyorsa, kamyonete gidiyordu</Text><BeginOffset>1562</BeginOffset><EndOffset>1644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teneke ve bakır borularla okula döndük</Text><BeginOffset>1646</BeginOffset><EndOffset>1684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Teneke ve bakır borularla okula döndük</Text><BeginOffset>1646</BeginOffset><EndOffset>1684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bahar kesip deldik</Text><BeginOffset>1686</BeginOffset><EndOffset>1710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kesip</Text><BeginOffset>1698</BeginOffset><EndOffset>1703</EndOffset></Span></Conn>
    <Arg1><Span><Text>deldik</Text><BeginOffset>1704</BeginOffset><EndOffset>1710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bahar kesip</Text><BeginOffset>1686</BeginOffset><EndOffset>1703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bütün bahar kesip deldik</Text><BeginOffset>1686</BeginOffset><EndOffset>1710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklar farkında olmadan kesirleri öğrendiler, çünkü bir boruyu yarıya bölmek sesi tam bir oktav inceltiyor</Text><BeginOffset>1712</BeginOffset><EndOffset>1820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>olmadan</Text><BeginOffset>1730</BeginOffset><EndOffset>1737</EndOffset></Span></Conn>
    <Arg1><Span><Text>kesirleri öğrendiler</Text><BeginOffset>1738</BeginOffset><EndOffset>1758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>farkında olmadan</Text><BeginOffset>1721</BeginOffset><EndOffset>1737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1760</BeginOffset><EndOffset>1765</EndOffset></Span></Conn>
    <Arg1><Span><Text>kesirleri öğrendiler</Text><BeginOffset>1738</BeginOffset><EndOffset>1758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir boruyu yarıya bölmek sesi tam bir oktav inceltiyor</Text><BeginOffset>1766</BeginOffset><EndOffset>1820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Çocuklar farkında olmadan kesirleri öğrendiler, çünkü bir boruyu yarıya bölmek sesi tam bir oktav inceltiyor</Text><BeginOffset>1712</BeginOffset><EndOffset>1820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Matematik öğretmeni gelip sordu, notların neden yükseldiğini merak ettiği için</Text><BeginOffset>1822</BeginOffset><EndOffset>1900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>1842</BeginOffset><EndOffset>1847</EndOffset></Span></Conn>
    <Arg1><Span><Text>sordu</Text><BeginOffset>1848</BeginOffset><EndOffset>1853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelip</Text><BeginOffset>1842</BeginOffset><EndOffset>1847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1896</BeginOffset><EndOffset>1900</EndOffset></Span></Conn>
    <Arg1><Span><Text>Matematik öğretmeni gelip sordu</Text><BeginOffset>1822</BeginOffset><EndOffset>1853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>notların neden yükseldiğini merak ettiği</Text><BeginOffset>1855</BeginOffset><EndOffset>1895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Matematik öğretmeni gelip sordu, notların neden yükseldiğini merak ettiği için</Text><BeginOffset>1822</BeginOffset><EndOffset>1900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu çalgılar gerçekten iyi mi</Text><BeginOffset>1902</BeginOffset><EndOffset>1935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>1933</BeginOffset><EndOffset>1935</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dürüst cevap, pek sayılmaz</Text><BeginOffset>1937</BeginOffset><EndOffset>1963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu çalgılar gerçekten iyi mi</Text><BeginOffset>1902</BeginOffset><EndOffset>1935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Dürüst cevap, pek sayılmaz</Text><BeginOffset>1937</BeginOffset><EndOffset>1963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akortları kararsız ve hava ısındıkça bozuluyor</Text><BeginOffset>1965</BeginOffset><EndOffset>2011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1984</BeginOffset><EndOffset>1986</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akortları kararsız</Text><BeginOffset>1965</BeginOffset><EndOffset>1983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hava ısındıkça bozuluyor</Text><BeginOffset>1987</BeginOffset><EndOffset>2011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ısındıkça</Text><BeginOffset>1992</BeginOffset><EndOffset>2001</EndOffset></Span></Conn>
    <Arg1><Span><Text>bozuluyor</Text><BeginOffset>2002</BeginOffset><EndOffset>2011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve hava ısındıkça</Text><BeginOffset>1984</BeginOffset><EndOffset>2001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2013</BeginOffset><EndOffset>2016</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akortları kararsız ve hava ısındıkça bozuluyor</Text><BeginOffset>1965</BeginOffset><EndOffset>2011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pahalı bir kemanda olmayan bir özellikleri var</Text><BeginOffset>2017</BeginOffset><EndOffset>2063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama pahalı bir kemanda olmayan bir özellikleri var</Text><BeginOffset>2013</BeginOffset><EndOffset>2063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse onlardan korkmuyor</Text><BeginOffset>2065</BeginOffset><EndOffset>2089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kimse onlardan korkmuyor</Text><BeginOffset>2065</BeginOffset><EndOffset>2089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir çocuk çalgısına dokunmaya çekinir, o çalgı babasının üç aylık maaşıysa</Text><BeginOffset>2091</BeginOffset><EndOffset>2165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>maaşıysa</Text><BeginOffset>2157</BeginOffset><EndOffset>2165</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir çocuk çalgısına dokunmaya çekinir</Text><BeginOffset>2091</BeginOffset><EndOffset>2128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o çalgı babasının üç aylık maaşıysa</Text><BeginOffset>2130</BeginOffset><EndOffset>2165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2178</BeginOffset><EndOffset>2181</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir çocuk çalgısına dokunmaya çekinir, o çalgı babasının üç aylık maaşıysa</Text><BeginOffset>2091</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizimkiler</Text><BeginOffset>2167</BeginOffset><EndOffset>2177</EndOffset></Span><Span><Text>bedava ve kırılınca yenisi yapılıyor</Text><BeginOffset>2182</BeginOffset><EndOffset>2218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2189</BeginOffset><EndOffset>2191</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizimkiler ise bedava</Text><BeginOffset>2167</BeginOffset><EndOffset>2188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırılınca yenisi yapılıyor</Text><BeginOffset>2192</BeginOffset><EndOffset>2218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kırılınca</Text><BeginOffset>2192</BeginOffset><EndOffset>2201</EndOffset></Span></Conn>
    <Arg1><Span><Text>yenisi yapılıyor</Text><BeginOffset>2202</BeginOffset><EndOffset>2218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kırılınca</Text><BeginOffset>2189</BeginOffset><EndOffset>2201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2220</BeginOffset><EndOffset>2229</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizimkiler ise bedava ve kırılınca yenisi yapılıyor</Text><BeginOffset>2167</BeginOffset><EndOffset>2218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrencilerim, hata yapmaktan utanmayan ve her şeyin içini merak eden müzisyenler oldular</Text><BeginOffset>2230</BeginOffset><EndOffset>2318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2269</BeginOffset><EndOffset>2271</EndOffset></Span></Conn>
    <Arg1><Span><Text>hata yapmaktan utanmayan</Text><BeginOffset>2244</BeginOffset><EndOffset>2268</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyin içini merak eden</Text><BeginOffset>2272</BeginOffset><EndOffset>2298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden öğrencilerim, hata yapmaktan utanmayan ve her şeyin içini merak eden müzisyenler oldular</Text><BeginOffset>2220</BeginOffset><EndOffset>2318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o yaşta daha düzgün ve daha hızlı çalıyordum, ama hiç bu kadar eğlenmemiştim</Text><BeginOffset>2320</BeginOffset><EndOffset>2400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2370</BeginOffset><EndOffset>2373</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben o yaşta daha düzgün ve daha hızlı çalıyordum</Text><BeginOffset>2320</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç bu kadar eğlenmemiştim</Text><BeginOffset>2374</BeginOffset><EndOffset>2400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben o yaşta daha düzgün ve daha hızlı çalıyordum, ama hiç bu kadar eğlenmemiştim</Text><BeginOffset>2320</BeginOffset><EndOffset>2400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk konserimizi dökümhanenin yemekhanesinde verdik</Text><BeginOffset>2402</BeginOffset><EndOffset>2452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk konserimizi dökümhanenin yemekhanesinde verdik</Text><BeginOffset>2402</BeginOffset><EndOffset>2452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On ikisi vurmalı olmak üzere otuz çalgımız vardı</Text><BeginOffset>2454</BeginOffset><EndOffset>2502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>On ikisi vurmalı olmak üzere otuz çalgımız vardı</Text><BeginOffset>2454</BeginOffset><EndOffset>2502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salon umduğumuzdan kalabalıktı ve gelenlerin çoğu hayatında hiç konsere gitmemişti</Text><BeginOffset>2504</BeginOffset><EndOffset>2586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2535</BeginOffset><EndOffset>2537</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salon umduğumuzdan kalabalıktı</Text><BeginOffset>2504</BeginOffset><EndOffset>2534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelenlerin çoğu hayatında hiç konsere gitmemişti</Text><BeginOffset>2538</BeginOffset><EndOffset>2586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Salon umduğumuzdan kalabalıktı ve gelenlerin çoğu hayatında hiç konsere gitmemişti</Text><BeginOffset>2504</BeginOffset><EndOffset>2586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci parçanın ortasında bir işçi ayağa fırladı, kendi eski egzozunu sahnede gördüğünde</Text><BeginOffset>2588</BeginOffset><EndOffset>2676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gördüğünde</Text><BeginOffset>2666</BeginOffset><EndOffset>2676</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkinci parçanın ortasında bir işçi ayağa fırladı</Text><BeginOffset>2588</BeginOffset><EndOffset>2636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi eski egzozunu sahnede gördüğünde</Text><BeginOffset>2638</BeginOffset><EndOffset>2676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>İkinci parçanın ortasında bir işçi ayağa fırladı, kendi eski egzozunu sahnede gördüğünde</Text><BeginOffset>2588</BeginOffset><EndOffset>2676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes dönüp baktı</Text><BeginOffset>2678</BeginOffset><EndOffset>2696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>2685</BeginOffset><EndOffset>2690</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktı</Text><BeginOffset>2691</BeginOffset><EndOffset>2696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dönüp</Text><BeginOffset>2685</BeginOffset><EndOffset>2690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Herkes dönüp baktı</Text><BeginOffset>2678</BeginOffset><EndOffset>2696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam gururdan kıpkırmızıydı ve yanındakilere egzozu gösteriyordu</Text><BeginOffset>2698</BeginOffset><EndOffset>2762</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2726</BeginOffset><EndOffset>2728</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam gururdan kıpkırmızıydı</Text><BeginOffset>2698</BeginOffset><EndOffset>2725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanındakilere egzozu gösteriyordu</Text><BeginOffset>2729</BeginOffset><EndOffset>2762</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adam gururdan kıpkırmızıydı ve yanındakilere egzozu gösteriyordu</Text><BeginOffset>2698</BeginOffset><EndOffset>2762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, o akşamı hiç unutamıyorum</Text><BeginOffset>2764</BeginOffset><EndOffset>2803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gerçekten de, o akşamı hiç unutamıyorum</Text><BeginOffset>2764</BeginOffset><EndOffset>2803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasaba ilk kez kendi sesini dinliyordu</Text><BeginOffset>2805</BeginOffset><EndOffset>2843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kasaba ilk kez kendi sesini dinliyordu</Text><BeginOffset>2805</BeginOffset><EndOffset>2843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okulların paraya ihtiyacı var ve hurda bunun yerini tutamaz</Text><BeginOffset>2851</BeginOffset><EndOffset>2910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2881</BeginOffset><EndOffset>2883</EndOffset></Span></Conn>
    <Arg1><Span><Text>okulların paraya ihtiyacı var</Text><BeginOffset>2851</BeginOffset><EndOffset>2880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hurda bunun yerini tutamaz</Text><BeginOffset>2884</BeginOffset><EndOffset>2910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>okulların paraya ihtiyacı var ve hurda bunun yerini tutamaz</Text><BeginOffset>2851</BeginOffset><EndOffset>2910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen bize bir piyano gönderin, evinizde kullanmadığınız bir tane varsa</Text><BeginOffset>2912</BeginOffset><EndOffset>2984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>2979</BeginOffset><EndOffset>2984</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lütfen bize bir piyano gönderin</Text><BeginOffset>2912</BeginOffset><EndOffset>2943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evinizde kullanmadığınız bir tane varsa</Text><BeginOffset>2945</BeginOffset><EndOffset>2984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2986</BeginOffset><EndOffset>2989</EndOffset></Span></Conn>
    <Arg1><Span><Text>okulların paraya ihtiyacı var ve hurda bunun yerini tutamaz. Lütfen bize bir piyano gönderin, evinizde kullanmadığınız bir tane varsa</Text><BeginOffset>2851</BeginOffset><EndOffset>2984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biliyorum ki doğru malzemeyi beklemek bazen bütün bir çocukluk sürüyor</Text><BeginOffset>2990</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="öyleyse">
    <Conn/>
    <Arg1><Span><Text>Ama biliyorum ki doğru malzemeyi beklemek bazen bütün bir çocukluk sürüyor</Text><BeginOffset>2986</BeginOffset><EndOffset>3060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam mutfağınıza girin ve tencere kapaklarına bir kaşıkla vurun</Text><BeginOffset>3062</BeginOffset><EndOffset>3129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3089</BeginOffset><EndOffset>3091</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu akşam mutfağınıza girin</Text><BeginOffset>3062</BeginOffset><EndOffset>3088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tencere kapaklarına bir kaşıkla vurun</Text><BeginOffset>3092</BeginOffset><EndOffset>3129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu akşam mutfağınıza girin ve tencere kapaklarına bir kaşıkla vurun</Text><BeginOffset>3062</BeginOffset><EndOffset>3129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçlerinden en az birinin çok güzel bir sese sahip olduğundan şüphem yok</Text><BeginOffset>3131</BeginOffset><EndOffset>3202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İçlerinden en az birinin çok güzel bir sese sahip olduğundan şüphem yok</Text><BeginOffset>3131</BeginOffset><EndOffset>3202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi size kısa bir parça çalacağım, izin verirseniz</Text><BeginOffset>3204</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>verirseniz</Text><BeginOffset>3246</BeginOffset><EndOffset>3256</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi size kısa bir parça çalacağım</Text><BeginOffset>3204</BeginOffset><EndOffset>3239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>izin verirseniz</Text><BeginOffset>3241</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi size kısa bir parça çalacağım, izin verirseniz</Text><BeginOffset>3204</BeginOffset><EndOffset>3256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bestecisi borulara vuran o oğlan ve kendisi şu anda ikinci sırada oturuyor</Text><BeginOffset>3258</BeginOffset><EndOffset>3332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3291</BeginOffset><EndOffset>3293</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bestecisi borulara vuran o oğlan</Text><BeginOffset>3258</BeginOffset><EndOffset>3290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendisi şu anda ikinci sırada oturuyor</Text><BeginOffset>3294</BeginOffset><EndOffset>3332</EndOffset></Span></Arg2>
  </Relation>
</Document>
