<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya da</Text><BeginOffset>83</BeginOffset><EndOffset>88</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elimde tuttuğum bu kâseyi yapmak yirmi dakikamı aldı</Text><BeginOffset>29</BeginOffset><EndOffset>81</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nasıl saydığınıza bağlı olarak, yirmi altı yılımı aldı</Text><BeginOffset>89</BeginOffset><EndOffset>143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ya da nasıl saydığınıza bağlı olarak, yirmi altı yılımı aldı</Text><BeginOffset>83</BeginOffset><EndOffset>143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben cam üflüyorum</Text><BeginOffset>145</BeginOffset><EndOffset>162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben cam üflüyorum</Text><BeginOffset>145</BeginOffset><EndOffset>162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her sabah bin yüz derecelik bir fırının kapağını açıyorum ve uzun bir çelik borunun ucuyla içeriden bir parça turuncu bal alıyorum</Text><BeginOffset>164</BeginOffset><EndOffset>294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>222</BeginOffset><EndOffset>224</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her sabah bin yüz derecelik bir fırının kapağını açıyorum</Text><BeginOffset>164</BeginOffset><EndOffset>221</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzun bir çelik borunun ucuyla içeriden bir parça turuncu bal alıyorum</Text><BeginOffset>225</BeginOffset><EndOffset>294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O andan itibaren</Text><BeginOffset>296</BeginOffset><EndOffset>312</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve uzun bir çelik borunun ucuyla içeriden bir parça turuncu bal alıyorum</Text><BeginOffset>222</BeginOffset><EndOffset>294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaklaşık kırk saniyem var</Text><BeginOffset>313</BeginOffset><EndOffset>338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>O andan itibaren yaklaşık kırk saniyem var</Text><BeginOffset>296</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boruyu çevirmeyi bir an bırakırsam her şey ayakkabılarımın üzerine akar</Text><BeginOffset>340</BeginOffset><EndOffset>411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bırakırsam</Text><BeginOffset>364</BeginOffset><EndOffset>374</EndOffset></Span></Conn>
    <Arg1><Span><Text>her şey ayakkabılarımın üzerine akar</Text><BeginOffset>375</BeginOffset><EndOffset>411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boruyu çevirmeyi bir an bırakırsam</Text><BeginOffset>340</BeginOffset><EndOffset>374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Boruyu çevirmeyi bir an bırakırsam her şey ayakkabılarımın üzerine akar</Text><BeginOffset>340</BeginOffset><EndOffset>411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Malzemeye asla dokunamazsınız</Text><BeginOffset>413</BeginOffset><EndOffset>442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Malzemeye asla dokunamazsınız</Text><BeginOffset>413</BeginOffset><EndOffset>442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir çömlekçi çamuru parmaklarıyla tanırken biz bütün ömrümüzü elimizi bile süremediğimiz bir şeye âşık olarak geçiririz</Text><BeginOffset>444</BeginOffset><EndOffset>563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>tanırken</Text><BeginOffset>478</BeginOffset><EndOffset>486</EndOffset></Span></Conn>
    <Arg1><Span><Text>biz bütün ömrümüzü elimizi bile süremediğimiz bir şeye âşık olarak geçiririz</Text><BeginOffset>487</BeginOffset><EndOffset>563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir çömlekçi çamuru parmaklarıyla tanırken</Text><BeginOffset>444</BeginOffset><EndOffset>486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir çömlekçi çamuru parmaklarıyla tanırken biz bütün ömrümüzü elimizi bile süremediğimiz bir şeye âşık olarak geçiririz</Text><BeginOffset>444</BeginOffset><EndOffset>563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu işe on dokuz yaşında, hukuk fakültesini bıraktıktan iki hafta sonra başladım</Text><BeginOffset>565</BeginOffset><EndOffset>644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>iki hafta sonra</Text><BeginOffset>620</BeginOffset><EndOffset>635</EndOffset></Span></Conn>
    <Arg1><Span><Text>başladım</Text><BeginOffset>636</BeginOffset><EndOffset>644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu işe on dokuz yaşında, hukuk fakültesini bıraktıktan</Text><BeginOffset>565</BeginOffset><EndOffset>619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu işe on dokuz yaşında, hukuk fakültesini bıraktıktan iki hafta sonra başladım</Text><BeginOffset>565</BeginOffset><EndOffset>644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ustam, Bohemya'nın küçük bir kasabasında yaşayan, kaşları çoktan yanmış, huysuz bir adamdı</Text><BeginOffset>646</BeginOffset><EndOffset>736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ustam, Bohemya'nın küçük bir kasabasında yaşayan, kaşları çoktan yanmış, huysuz bir adamdı</Text><BeginOffset>646</BeginOffset><EndOffset>736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortak bir dilimiz yoktu, o yüzden bana her şeyi dirseğimi dürterek öğretti</Text><BeginOffset>738</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>763</BeginOffset><EndOffset>771</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ortak bir dilimiz yoktu</Text><BeginOffset>738</BeginOffset><EndOffset>761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana her şeyi dirseğimi dürterek öğretti</Text><BeginOffset>772</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dürterek</Text><BeginOffset>796</BeginOffset><EndOffset>804</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğretti</Text><BeginOffset>805</BeginOffset><EndOffset>812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yüzden bana her şeyi dirseğimi dürterek</Text><BeginOffset>763</BeginOffset><EndOffset>804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>o yüzden bana her şeyi dirseğimi dürterek öğretti</Text><BeginOffset>763</BeginOffset><EndOffset>812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıl sadece yerleri süpürdüm ve kapak açtım</Text><BeginOffset>814</BeginOffset><EndOffset>860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>846</BeginOffset><EndOffset>848</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıl sadece yerleri süpürdüm</Text><BeginOffset>814</BeginOffset><EndOffset>845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapak açtım</Text><BeginOffset>849</BeginOffset><EndOffset>860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İlk yıl sadece yerleri süpürdüm ve kapak açtım</Text><BeginOffset>814</BeginOffset><EndOffset>860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci yıl bardak yapmama izin verdi</Text><BeginOffset>862</BeginOffset><EndOffset>898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İkinci yıl bardak yapmama izin verdi</Text><BeginOffset>862</BeginOffset><EndOffset>898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her akşam o gün yaptıklarımı tezgâha diziyor, uzun uzun inceliyor, sonra da hepsini kolunun tersiyle hurda varilinin içine itiyordu</Text><BeginOffset>900</BeginOffset><EndOffset>1031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her akşam o gün yaptıklarımı tezgâha diziyor</Text><BeginOffset>900</BeginOffset><EndOffset>944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzun uzun inceliyor</Text><BeginOffset>946</BeginOffset><EndOffset>965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>967</BeginOffset><EndOffset>975</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzun uzun inceliyor</Text><BeginOffset>946</BeginOffset><EndOffset>965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsini kolunun tersiyle hurda varilinin içine itiyordu</Text><BeginOffset>976</BeginOffset><EndOffset>1031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Her akşam o gün yaptıklarımı tezgâha diziyor, uzun uzun inceliyor, sonra da hepsini kolunun tersiyle hurda varilinin içine itiyordu</Text><BeginOffset>900</BeginOffset><EndOffset>1031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ondan bütün kalbimle nefret ediyordum</Text><BeginOffset>1033</BeginOffset><EndOffset>1070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ondan bütün kalbimle nefret ediyordum</Text><BeginOffset>1033</BeginOffset><EndOffset>1070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gece o eve gidince atölyede kaldım ve hayatımın ilk güzel vazosunu yaptım</Text><BeginOffset>1072</BeginOffset><EndOffset>1149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gidince</Text><BeginOffset>1087</BeginOffset><EndOffset>1094</EndOffset></Span></Conn>
    <Arg1><Span><Text>atölyede kaldım</Text><BeginOffset>1095</BeginOffset><EndOffset>1110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gece o eve gidince</Text><BeginOffset>1072</BeginOffset><EndOffset>1094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1111</BeginOffset><EndOffset>1113</EndOffset></Span></Conn>
    <Arg1><Span><Text>atölyede kaldım</Text><BeginOffset>1095</BeginOffset><EndOffset>1110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımın ilk güzel vazosunu yaptım</Text><BeginOffset>1114</BeginOffset><EndOffset>1149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve hayatımın ilk güzel vazosunu yaptım</Text><BeginOffset>1111</BeginOffset><EndOffset>1149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun boyunlu, duman rengi, kusursuz bir şeydi</Text><BeginOffset>1151</BeginOffset><EndOffset>1196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Uzun boyunlu, duman rengi, kusursuz bir şeydi</Text><BeginOffset>1151</BeginOffset><EndOffset>1196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Normalde biten her parçayı, sabaha kadar yavaş yavaş soğuyacağı ikinci bir fırına koymanız gerekir</Text><BeginOffset>1198</BeginOffset><EndOffset>1296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1298</BeginOffset><EndOffset>1301</EndOffset></Span></Conn>
    <Arg1><Span><Text>Normalde biten her parçayı, sabaha kadar yavaş yavaş soğuyacağı ikinci bir fırına koymanız gerekir</Text><BeginOffset>1198</BeginOffset><EndOffset>1296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oraya koyarsam ustam onu bulacaktı</Text><BeginOffset>1302</BeginOffset><EndOffset>1336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koyarsam</Text><BeginOffset>1308</BeginOffset><EndOffset>1316</EndOffset></Span></Conn>
    <Arg1><Span><Text>ustam onu bulacaktı</Text><BeginOffset>1317</BeginOffset><EndOffset>1336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama oraya koyarsam</Text><BeginOffset>1298</BeginOffset><EndOffset>1316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1342</BeginOffset><EndOffset>1344</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama oraya koyarsam ustam onu bulacaktı</Text><BeginOffset>1298</BeginOffset><EndOffset>1336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1338</BeginOffset><EndOffset>1341</EndOffset></Span><Span><Text>vazoyu açık havada soğutup odama götürdüm</Text><BeginOffset>1345</BeginOffset><EndOffset>1386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>soğutup</Text><BeginOffset>1364</BeginOffset><EndOffset>1371</EndOffset></Span></Conn>
    <Arg1><Span><Text>odama götürdüm</Text><BeginOffset>1372</BeginOffset><EndOffset>1386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vazoyu açık havada soğutup</Text><BeginOffset>1345</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben de vazoyu açık havada soğutup odama götürdüm</Text><BeginOffset>1338</BeginOffset><EndOffset>1386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey olmadı</Text><BeginOffset>1388</BeginOffset><EndOffset>1405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Hiçbir şey olmadı</Text><BeginOffset>1388</BeginOffset><EndOffset>1405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz gün boyunca pencerenin önünde pırıl pırıl durdu</Text><BeginOffset>1407</BeginOffset><EndOffset>1460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1461</BeginOffset><EndOffset>1463</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dokuz gün boyunca pencerenin önünde pırıl pırıl durdu</Text><BeginOffset>1407</BeginOffset><EndOffset>1460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben kuralların aptallar için olduğuna karar verdim</Text><BeginOffset>1464</BeginOffset><EndOffset>1514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Dokuz gün boyunca pencerenin önünde pırıl pırıl durdu ve ben kuralların aptallar için olduğuna karar verdim</Text><BeginOffset>1407</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onuncu gece, odada hiçbir şey kıpırdamadığı halde, bir silah sesiyle patladı</Text><BeginOffset>1516</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>1560</BeginOffset><EndOffset>1565</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir silah sesiyle patladı</Text><BeginOffset>1567</BeginOffset><EndOffset>1592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onuncu gece, odada hiçbir şey kıpırdamadığı</Text><BeginOffset>1516</BeginOffset><EndOffset>1559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onuncu gece, odada hiçbir şey kıpırdamadığı halde, bir silah sesiyle patladı</Text><BeginOffset>1516</BeginOffset><EndOffset>1592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden olur</Text><BeginOffset>1594</BeginOffset><EndOffset>1607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1597</BeginOffset><EndOffset>1602</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cam hızlı soğuduğunda dışı sertleşir, içi ise hâlâ sıcaktır ve büzülmeye devam eder</Text><BeginOffset>1609</BeginOffset><EndOffset>1692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden olur</Text><BeginOffset>1594</BeginOffset><EndOffset>1607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>soğuduğunda</Text><BeginOffset>1619</BeginOffset><EndOffset>1630</EndOffset></Span></Conn>
    <Arg1><Span><Text>dışı sertleşir, içi ise hâlâ sıcaktır ve büzülmeye devam eder</Text><BeginOffset>1631</BeginOffset><EndOffset>1692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cam hızlı soğuduğunda</Text><BeginOffset>1609</BeginOffset><EndOffset>1630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1651</BeginOffset><EndOffset>1654</EndOffset></Span></Conn>
    <Arg1><Span><Text>dışı sertleşir</Text><BeginOffset>1631</BeginOffset><EndOffset>1645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içi</Text><BeginOffset>1647</BeginOffset><EndOffset>1650</EndOffset></Span><Span><Text>hâlâ sıcaktır ve büzülmeye devam eder</Text><BeginOffset>1655</BeginOffset><EndOffset>1692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1669</BeginOffset><EndOffset>1671</EndOffset></Span></Conn>
    <Arg1><Span><Text>içi ise hâlâ sıcaktır</Text><BeginOffset>1647</BeginOffset><EndOffset>1668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büzülmeye devam eder</Text><BeginOffset>1672</BeginOffset><EndOffset>1692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Cam hızlı soğuduğunda dışı sertleşir, içi ise hâlâ sıcaktır ve büzülmeye devam eder</Text><BeginOffset>1609</BeginOffset><EndOffset>1692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki katman birbirini sonsuza kadar çekiştirmeye başlar</Text><BeginOffset>1694</BeginOffset><EndOffset>1748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İki katman birbirini sonsuza kadar çekiştirmeye başlar</Text><BeginOffset>1694</BeginOffset><EndOffset>1748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıplak gözle bunu görmeniz mümkün değil</Text><BeginOffset>1750</BeginOffset><EndOffset>1789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1791</BeginOffset><EndOffset>1796</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çıplak gözle bunu görmeniz mümkün değil</Text><BeginOffset>1750</BeginOffset><EndOffset>1789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>özel bir filtreyle bakarsanız gerilim ortaya çıkar</Text><BeginOffset>1797</BeginOffset><EndOffset>1847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakarsanız</Text><BeginOffset>1816</BeginOffset><EndOffset>1826</EndOffset></Span></Conn>
    <Arg1><Span><Text>gerilim ortaya çıkar</Text><BeginOffset>1827</BeginOffset><EndOffset>1847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak özel bir filtreyle bakarsanız</Text><BeginOffset>1791</BeginOffset><EndOffset>1826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ancak özel bir filtreyle bakarsanız gerilim ortaya çıkar</Text><BeginOffset>1791</BeginOffset><EndOffset>1847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekranda yan yana iki bardak görüyorsunuz, tamamen aynı görünüyorlar. Şimdi filtreyi takıyorum. Sağdakinin içindeki şu gökkuşağı renkleri, hapsolmuş kuvvettir</Text><BeginOffset>1849</BeginOffset><EndOffset>2006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ekranda yan yana iki bardak görüyorsunuz</Text><BeginOffset>1849</BeginOffset><EndOffset>1889</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tamamen aynı görünüyorlar</Text><BeginOffset>1891</BeginOffset><EndOffset>1916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ekranda yan yana iki bardak görüyorsunuz, tamamen aynı görünüyorlar</Text><BeginOffset>1849</BeginOffset><EndOffset>1916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi filtreyi takıyorum</Text><BeginOffset>1918</BeginOffset><EndOffset>1942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi filtreyi takıyorum</Text><BeginOffset>1918</BeginOffset><EndOffset>1942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağdakinin içindeki şu gökkuşağı renkleri, hapsolmuş kuvvettir</Text><BeginOffset>1944</BeginOffset><EndOffset>2006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Sağdakinin içindeki şu gökkuşağı renkleri, hapsolmuş kuvvettir</Text><BeginOffset>1944</BeginOffset><EndOffset>2006</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bardak yarın da kırılabilir, on yıl sonra da</Text><BeginOffset>2008</BeginOffset><EndOffset>2054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2056</BeginOffset><EndOffset>2058</EndOffset></Span></Conn>
    <Arg1><Span><Text>O bardak yarın da kırılabilir, on yıl sonra da</Text><BeginOffset>2008</BeginOffset><EndOffset>2054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırıldığında herkes suçu ona en son dokunan çay kaşığında bulacak</Text><BeginOffset>2059</BeginOffset><EndOffset>2124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kırıldığında</Text><BeginOffset>2059</BeginOffset><EndOffset>2071</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes suçu ona en son dokunan çay kaşığında bulacak</Text><BeginOffset>2072</BeginOffset><EndOffset>2124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve kırıldığında</Text><BeginOffset>2056</BeginOffset><EndOffset>2071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve kırıldığında herkes suçu ona en son dokunan çay kaşığında bulacak</Text><BeginOffset>2056</BeginOffset><EndOffset>2124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ustam ertesi sabah alnımdaki yara bandını gördü ve hiçbir şey sormadı</Text><BeginOffset>2126</BeginOffset><EndOffset>2195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2174</BeginOffset><EndOffset>2176</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ustam ertesi sabah alnımdaki yara bandını gördü</Text><BeginOffset>2126</BeginOffset><EndOffset>2173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey sormadı</Text><BeginOffset>2177</BeginOffset><EndOffset>2195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Sadece</Text><BeginOffset>2197</BeginOffset><EndOffset>2203</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve hiçbir şey sormadı</Text><BeginOffset>2174</BeginOffset><EndOffset>2195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi gömleğinin kolunu sıvadı</Text><BeginOffset>2204</BeginOffset><EndOffset>2234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sadece kendi gömleğinin kolunu sıvadı</Text><BeginOffset>2197</BeginOffset><EndOffset>2234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dirseğinin hemen altında eski, beyaz bir iz vardı</Text><BeginOffset>2236</BeginOffset><EndOffset>2285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Dirseğinin hemen altında eski, beyaz bir iz vardı</Text><BeginOffset>2236</BeginOffset><EndOffset>2285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anlaşılan herkes o vazoyu bir kez yapıyordu</Text><BeginOffset>2287</BeginOffset><EndOffset>2330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Anlaşılan herkes o vazoyu bir kez yapıyordu</Text><BeginOffset>2287</BeginOffset><EndOffset>2330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedi yıl önce erkek kardeşimi bir trafik kazasında kaybettim</Text><BeginOffset>2332</BeginOffset><EndOffset>2392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Yedi yıl önce erkek kardeşimi bir trafik kazasında kaybettim</Text><BeginOffset>2332</BeginOffset><EndOffset>2392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cenazeden üç gün sonra atölyedeydim</Text><BeginOffset>2394</BeginOffset><EndOffset>2429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Cenazeden üç gün sonra atölyedeydim</Text><BeginOffset>2394</BeginOffset><EndOffset>2429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün siparişleri zamanında teslim ettim</Text><BeginOffset>2431</BeginOffset><EndOffset>2471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>2473</BeginOffset><EndOffset>2478</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün siparişleri zamanında teslim ettim</Text><BeginOffset>2431</BeginOffset><EndOffset>2471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kış ilk kişisel sergimi açtım</Text><BeginOffset>2479</BeginOffset><EndOffset>2510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Cenazeden üç gün sonra atölyedeydim. Bütün siparişleri zamanında teslim ettim, hatta o kış ilk kişisel sergimi açtım</Text><BeginOffset>2394</BeginOffset><EndOffset>2510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes bana ne kadar güçlü olduğumu söylüyordu</Text><BeginOffset>2512</BeginOffset><EndOffset>2558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2559</BeginOffset><EndOffset>2561</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes bana ne kadar güçlü olduğumu söylüyordu</Text><BeginOffset>2512</BeginOffset><EndOffset>2558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>açıkçası ben de onlara inanıyordum</Text><BeginOffset>2562</BeginOffset><EndOffset>2596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Herkes bana ne kadar güçlü olduğumu söylüyordu ve açıkçası ben de onlara inanıyordum</Text><BeginOffset>2512</BeginOffset><EndOffset>2596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aradan iki yıl geçti</Text><BeginOffset>2598</BeginOffset><EndOffset>2618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Aradan iki yıl geçti</Text><BeginOffset>2598</BeginOffset><EndOffset>2618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir salı günü markette her zaman aldığım yoğurdun kalmadığını gördüm</Text><BeginOffset>2620</BeginOffset><EndOffset>2688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bir salı günü markette her zaman aldığım yoğurdun kalmadığını gördüm</Text><BeginOffset>2620</BeginOffset><EndOffset>2688</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Süt reyonunun önünde yere oturdum ve kalkamadım</Text><BeginOffset>2690</BeginOffset><EndOffset>2737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2724</BeginOffset><EndOffset>2726</EndOffset></Span></Conn>
    <Arg1><Span><Text>Süt reyonunun önünde yere oturdum</Text><BeginOffset>2690</BeginOffset><EndOffset>2723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalkamadım</Text><BeginOffset>2727</BeginOffset><EndOffset>2737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Süt reyonunun önünde yere oturdum ve kalkamadım</Text><BeginOffset>2690</BeginOffset><EndOffset>2737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kadar çok ağladım ki müdür ambulans çağırdı</Text><BeginOffset>2739</BeginOffset><EndOffset>2784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>2759</BeginOffset><EndOffset>2761</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kadar çok ağladım</Text><BeginOffset>2739</BeginOffset><EndOffset>2758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müdür ambulans çağırdı</Text><BeginOffset>2762</BeginOffset><EndOffset>2784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ki müdür ambulans çağırdı</Text><BeginOffset>2759</BeginOffset><EndOffset>2784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zavallı adam sürekli, perşembeye yeni yoğurt geleceğini tekrarlıyordu</Text><BeginOffset>2786</BeginOffset><EndOffset>2855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Zavallı adam sürekli, perşembeye yeni yoğurt geleceğini tekrarlıyordu</Text><BeginOffset>2786</BeginOffset><EndOffset>2855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi haber şu: Gerilmiş bir camı kurtarabilirsiniz</Text><BeginOffset>2870</BeginOffset><EndOffset>2919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İyi haber şu</Text><BeginOffset>2870</BeginOffset><EndOffset>2882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerilmiş bir camı kurtarabilirsiniz</Text><BeginOffset>2884</BeginOffset><EndOffset>2919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg1-as-goal" type="ALTLEX">
    <Conn><Span><Text>Bunun için</Text><BeginOffset>2921</BeginOffset><EndOffset>2931</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerilmiş bir camı kurtarabilirsiniz</Text><BeginOffset>2884</BeginOffset><EndOffset>2919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu yeniden, neredeyse yumuşayacak kadar ısıtmanız gerekir</Text><BeginOffset>2932</BeginOffset><EndOffset>2990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2967</BeginOffset><EndOffset>2972</EndOffset></Span></Conn>
    <Arg1><Span><Text>ısıtmanız gerekir</Text><BeginOffset>2973</BeginOffset><EndOffset>2990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun için onu yeniden, neredeyse yumuşayacak</Text><BeginOffset>2921</BeginOffset><EndOffset>2966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2992</BeginOffset><EndOffset>2997</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun için onu yeniden, neredeyse yumuşayacak kadar ısıtmanız gerekir</Text><BeginOffset>2921</BeginOffset><EndOffset>2990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beklersiniz</Text><BeginOffset>2998</BeginOffset><EndOffset>3009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra beklersiniz</Text><BeginOffset>2992</BeginOffset><EndOffset>3009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parça ne kadar kalınsa bekleme de o kadar uzun sürer</Text><BeginOffset>3011</BeginOffset><EndOffset>3063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalınsa</Text><BeginOffset>3026</BeginOffset><EndOffset>3033</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekleme de o kadar uzun sürer</Text><BeginOffset>3034</BeginOffset><EndOffset>3063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parça ne kadar kalınsa</Text><BeginOffset>3011</BeginOffset><EndOffset>3033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Parça ne kadar kalınsa bekleme de o kadar uzun sürer</Text><BeginOffset>3011</BeginOffset><EndOffset>3063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bardak için bir gece yeterlidir; dev bir teleskop aynası aylarca fırında kalır</Text><BeginOffset>3065</BeginOffset><EndOffset>3147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bir bardak için bir gece yeterlidir</Text><BeginOffset>3065</BeginOffset><EndOffset>3100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dev bir teleskop aynası aylarca fırında kalır</Text><BeginOffset>3102</BeginOffset><EndOffset>3147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="IMPLICIT" inserted="aynı şekilde">
    <Conn/>
    <Arg1><Span><Text>Bir bardak için bir gece yeterlidir; dev bir teleskop aynası aylarca fırında kalır</Text><BeginOffset>3065</BeginOffset><EndOffset>3147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben atölyeyi on bir ay kapalı tuttum</Text><BeginOffset>3149</BeginOffset><EndOffset>3185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ben atölyeyi on bir ay kapalı tuttum</Text><BeginOffset>3149</BeginOffset><EndOffset>3185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemin yanına taşındım ve birlikte kardeşimin kutularını teker teker açtık</Text><BeginOffset>3187</BeginOffset><EndOffset>3262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3211</BeginOffset><EndOffset>3213</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annemin yanına taşındım</Text><BeginOffset>3187</BeginOffset><EndOffset>3210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birlikte kardeşimin kutularını teker teker açtık</Text><BeginOffset>3214</BeginOffset><EndOffset>3262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben atölyeyi on bir ay kapalı tuttum. Annemin yanına taşındım ve birlikte kardeşimin kutularını teker teker açtık</Text><BeginOffset>3149</BeginOffset><EndOffset>3262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dışarıdan bakıldığında hiçbir şey yapmıyordum</Text><BeginOffset>3264</BeginOffset><EndOffset>3309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakıldığında</Text><BeginOffset>3274</BeginOffset><EndOffset>3286</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir şey yapmıyordum</Text><BeginOffset>3287</BeginOffset><EndOffset>3309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dışarıdan bakıldığında</Text><BeginOffset>3264</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>3311</BeginOffset><EndOffset>3318</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dışarıdan bakıldığında hiçbir şey yapmıyordum</Text><BeginOffset>3264</BeginOffset><EndOffset>3309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımın en zor işini yapıyordum</Text><BeginOffset>3319</BeginOffset><EndOffset>3352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aslında hayatımın en zor işini yapıyordum</Text><BeginOffset>3311</BeginOffset><EndOffset>3352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kâse, döndükten sonra yaptığım ilk parça</Text><BeginOffset>3354</BeginOffset><EndOffset>3397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3373</BeginOffset><EndOffset>3378</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaptığım ilk parça</Text><BeginOffset>3379</BeginOffset><EndOffset>3397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>döndükten</Text><BeginOffset>3363</BeginOffset><EndOffset>3372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu kâse, döndükten sonra yaptığım ilk parça</Text><BeginOffset>3354</BeginOffset><EndOffset>3397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz yamuk, dibinde de bir hava kabarcığı var</Text><BeginOffset>3399</BeginOffset><EndOffset>3445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3420</BeginOffset><EndOffset>3422</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biraz yamuk</Text><BeginOffset>3399</BeginOffset><EndOffset>3410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dibinde</Text><BeginOffset>3412</BeginOffset><EndOffset>3419</EndOffset></Span><Span><Text>bir hava kabarcığı var</Text><BeginOffset>3423</BeginOffset><EndOffset>3445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3447</BeginOffset><EndOffset>3450</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biraz yamuk, dibinde de bir hava kabarcığı var</Text><BeginOffset>3399</BeginOffset><EndOffset>3445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu filtrenin arkasına tutayım. Bakın, hiç renk yok</Text><BeginOffset>3451</BeginOffset><EndOffset>3502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama onu filtrenin arkasına tutayım</Text><BeginOffset>3447</BeginOffset><EndOffset>3481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakın, hiç renk yok</Text><BeginOffset>3483</BeginOffset><EndOffset>3502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bakın, hiç renk yok</Text><BeginOffset>3483</BeginOffset><EndOffset>3502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3504</BeginOffset><EndOffset>3519</EndOffset></Span></Arg2>
  </Relation>
</Document>
