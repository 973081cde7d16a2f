<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir bale dansçısı iki kez emekli olur</Text><BeginOffset>24</BeginOffset><EndOffset>61</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce dizleri bırakır, birkaç yıl sonra da kendisi bunu kabul eder</Text><BeginOffset>63</BeginOffset><EndOffset>128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>birkaç yıl sonra da</Text><BeginOffset>85</BeginOffset><EndOffset>104</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce dizleri bırakır</Text><BeginOffset>63</BeginOffset><EndOffset>83</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendisi bunu kabul eder</Text><BeginOffset>105</BeginOffset><EndOffset>128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>birkaç yıl sonra da kendisi bunu kabul eder</Text><BeginOffset>85</BeginOffset><EndOffset>128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim için ikinci tarih, otuz altıncı doğum günümden bir hafta sonrasıydı</Text><BeginOffset>130</BeginOffset><EndOffset>203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim için ikinci tarih, otuz altıncı doğum günümden bir hafta sonrasıydı</Text><BeginOffset>130</BeginOffset><EndOffset>203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yaşımdan beri aynalarla kaplı odalarda yaşamıştım ve başka hiçbir şey yapmayı bilmiyordum</Text><BeginOffset>205</BeginOffset><EndOffset>299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>260</BeginOffset><EndOffset>262</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört yaşımdan beri aynalarla kaplı odalarda yaşamıştım</Text><BeginOffset>205</BeginOffset><EndOffset>259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka hiçbir şey yapmayı bilmiyordum</Text><BeginOffset>263</BeginOffset><EndOffset>299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ve başka hiçbir şey yapmayı bilmiyordum</Text><BeginOffset>260</BeginOffset><EndOffset>299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir fatura nasıl ödenir, onu bile bilmiyordum</Text><BeginOffset>301</BeginOffset><EndOffset>346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>348</BeginOffset><EndOffset>357</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört yaşımdan beri aynalarla kaplı odalarda yaşamıştım ve başka hiçbir şey yapmayı bilmiyordum. Bir fatura nasıl ödenir, onu bile bilmiyordum</Text><BeginOffset>205</BeginOffset><EndOffset>346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mahalledeki toplum merkezi bana salı sabahları yaşlılara esneme dersi vermemi teklif ettiğinde hemen kabul ettim</Text><BeginOffset>358</BeginOffset><EndOffset>470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ettiğinde</Text><BeginOffset>443</BeginOffset><EndOffset>452</EndOffset></Span></Conn>
    <Arg1><Span><Text>hemen kabul ettim</Text><BeginOffset>453</BeginOffset><EndOffset>470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yüzden mahalledeki toplum merkezi bana salı sabahları yaşlılara esneme dersi vermemi teklif ettiğinde</Text><BeginOffset>348</BeginOffset><EndOffset>452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden mahalledeki toplum merkezi bana salı sabahları yaşlılara esneme dersi vermemi teklif ettiğinde hemen kabul ettim</Text><BeginOffset>348</BeginOffset><EndOffset>470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dürüst olmam gerekirse, bunu hayatımın dibi olarak görüyordum</Text><BeginOffset>472</BeginOffset><EndOffset>533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>gerekirse</Text><BeginOffset>485</BeginOffset><EndOffset>494</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu hayatımın dibi olarak görüyordum</Text><BeginOffset>496</BeginOffset><EndOffset>533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dürüst olmam gerekirse</Text><BeginOffset>472</BeginOffset><EndOffset>494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dürüst olmam gerekirse, bunu hayatımın dibi olarak görüyordum</Text><BeginOffset>472</BeginOffset><EndOffset>533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk derse on bir kişi geldi</Text><BeginOffset>535</BeginOffset><EndOffset>562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk derse on bir kişi geldi</Text><BeginOffset>535</BeginOffset><EndOffset>562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En gençleri altmış dokuz yaşındaydı</Text><BeginOffset>564</BeginOffset><EndOffset>599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>En gençleri altmış dokuz yaşındaydı</Text><BeginOffset>564</BeginOffset><EndOffset>599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aralarında toplam beş yapay kalça, iki kalp pili ve bir tekerlekli sandalye vardı</Text><BeginOffset>601</BeginOffset><EndOffset>682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aralarında toplam beş yapay kalça, iki kalp pili ve bir tekerlekli sandalye vardı</Text><BeginOffset>601</BeginOffset><EndOffset>682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara bildiğim hareketlerin küçültülmüş, yavaşlatılmış hallerini gösteriyordum ve onlar da kibarca, kötü bir şekilde tekrarlıyorlardı</Text><BeginOffset>684</BeginOffset><EndOffset>818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>764</BeginOffset><EndOffset>766</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlara bildiğim hareketlerin küçültülmüş, yavaşlatılmış hallerini gösteriyordum</Text><BeginOffset>684</BeginOffset><EndOffset>763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar da kibarca, kötü bir şekilde tekrarlıyorlardı</Text><BeginOffset>767</BeginOffset><EndOffset>818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Onlara bildiğim hareketlerin küçültülmüş, yavaşlatılmış hallerini gösteriyordum ve onlar da kibarca, kötü bir şekilde tekrarlıyorlardı</Text><BeginOffset>684</BeginOffset><EndOffset>818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes saate bakıyordu, en çok da ben</Text><BeginOffset>820</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Derken</Text><BeginOffset>859</BeginOffset><EndOffset>865</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlara bildiğim hareketlerin küçültülmüş, yavaşlatılmış hallerini gösteriyordum ve onlar da kibarca, kötü bir şekilde tekrarlıyorlardı. Herkes saate bakıyordu, en çok da ben</Text><BeginOffset>684</BeginOffset><EndOffset>857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sabah müzik çalar bozuldu</Text><BeginOffset>866</BeginOffset><EndOffset>895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Derken bir sabah müzik çalar bozuldu</Text><BeginOffset>859</BeginOffset><EndOffset>895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben kablolarla uğraşırken Bay Okafor adında emekli bir berber, yanındaki kadına eskiden nasıl tıraş yaptığını anlatmaya başladı</Text><BeginOffset>897</BeginOffset><EndOffset>1024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uğraşırken</Text><BeginOffset>912</BeginOffset><EndOffset>922</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bay Okafor adında emekli bir berber, yanındaki kadına eskiden nasıl tıraş yaptığını anlatmaya başladı</Text><BeginOffset>923</BeginOffset><EndOffset>1024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben kablolarla uğraşırken</Text><BeginOffset>897</BeginOffset><EndOffset>922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1026</BeginOffset><EndOffset>1028</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bay Okafor adında emekli bir berber, yanındaki kadına eskiden nasıl tıraş yaptığını anlatmaya başladı</Text><BeginOffset>923</BeginOffset><EndOffset>1024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anlatırken elleri havaya kalktı</Text><BeginOffset>1029</BeginOffset><EndOffset>1060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anlatırken</Text><BeginOffset>1029</BeginOffset><EndOffset>1039</EndOffset></Span></Conn>
    <Arg1><Span><Text>elleri havaya kalktı</Text><BeginOffset>1040</BeginOffset><EndOffset>1060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve anlatırken</Text><BeginOffset>1026</BeginOffset><EndOffset>1039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>elleri havaya kalktı</Text><BeginOffset>1040</BeginOffset><EndOffset>1060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görünmeyen bir çeneyi iki parmağıyla çevirdi, görünmeyen bir usturayı bileğinden süzerek indirdi</Text><BeginOffset>1062</BeginOffset><EndOffset>1158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Görünmeyen bir çeneyi iki parmağıyla çevirdi</Text><BeginOffset>1062</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>görünmeyen bir usturayı bileğinden süzerek indirdi</Text><BeginOffset>1108</BeginOffset><EndOffset>1158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>süzerek</Text><BeginOffset>1143</BeginOffset><EndOffset>1150</EndOffset></Span></Conn>
    <Arg1><Span><Text>indirdi</Text><BeginOffset>1151</BeginOffset><EndOffset>1158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>görünmeyen bir usturayı bileğinden süzerek</Text><BeginOffset>1108</BeginOffset><EndOffset>1150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Görünmeyen bir çeneyi iki parmağıyla çevirdi, görünmeyen bir usturayı bileğinden süzerek indirdi</Text><BeginOffset>1062</BeginOffset><EndOffset>1158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çay fincanını zor tutan o ellerde en ufak bir titreme yoktu</Text><BeginOffset>1160</BeginOffset><EndOffset>1219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çay fincanını zor tutan o ellerde en ufak bir titreme yoktu</Text><BeginOffset>1160</BeginOffset><EndOffset>1219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyanın en iyi dansçılarıyla aynı sahneyi paylaştım, ama bu kadar kusursuz bir hareketi çok az gördüm</Text><BeginOffset>1221</BeginOffset><EndOffset>1323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1275</BeginOffset><EndOffset>1278</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyanın en iyi dansçılarıyla aynı sahneyi paylaştım</Text><BeginOffset>1221</BeginOffset><EndOffset>1273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kadar kusursuz bir hareketi çok az gördüm</Text><BeginOffset>1279</BeginOffset><EndOffset>1323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ama bu kadar kusursuz bir hareketi çok az gördüm</Text><BeginOffset>1275</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden beni şaşırtmıştı ki</Text><BeginOffset>1325</BeginOffset><EndOffset>1353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu neden beni şaşırtmıştı ki</Text><BeginOffset>1325</BeginOffset><EndOffset>1353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bir adımı birkaç bin kez prova ederiz. Bu adam o hareketi elli yıl boyunca, günde yüzlerce kez yapmıştı</Text><BeginOffset>1355</BeginOffset><EndOffset>1462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Biz bir adımı birkaç bin kez prova ederiz</Text><BeginOffset>1355</BeginOffset><EndOffset>1396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu adam o hareketi elli yıl boyunca, günde yüzlerce kez yapmıştı</Text><BeginOffset>1398</BeginOffset><EndOffset>1462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1464</BeginOffset><EndOffset>1468</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bir adımı birkaç bin kez prova ederiz. Bu adam o hareketi elli yıl boyunca, günde yüzlerce kez yapmıştı</Text><BeginOffset>1355</BeginOffset><EndOffset>1462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>odadaki en az deneyimli dansçı bendim</Text><BeginOffset>1469</BeginOffset><EndOffset>1506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yani odadaki en az deneyimli dansçı bendim</Text><BeginOffset>1464</BeginOffset><EndOffset>1506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi hafta ders planımı çöpe attım ve herkese tek bir soru sordum: "Bedeniniz hayatta en çok hangi hareketi yaptı</Text><BeginOffset>1508</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1545</BeginOffset><EndOffset>1547</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi hafta ders planımı çöpe attım</Text><BeginOffset>1508</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkese tek bir soru sordum: "Bedeniniz hayatta en çok hangi hareketi yaptı</Text><BeginOffset>1548</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve herkese tek bir soru sordum</Text><BeginOffset>1545</BeginOffset><EndOffset>1575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bedeniniz hayatta en çok hangi hareketi yaptı</Text><BeginOffset>1578</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve herkese tek bir soru sordum: "Bedeniniz hayatta en çok hangi hareketi yaptı</Text><BeginOffset>1545</BeginOffset><EndOffset>1623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hemşire bize termometre silkeledi</Text><BeginOffset>1626</BeginOffset><EndOffset>1663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir hemşire bize termometre silkeledi</Text><BeginOffset>1626</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir liman işçisi halat topladı</Text><BeginOffset>1665</BeginOffset><EndOffset>1695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1734</BeginOffset><EndOffset>1737</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir liman işçisi halat topladı</Text><BeginOffset>1665</BeginOffset><EndOffset>1695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç çalışmadığını söyleyen bir kadın</Text><BeginOffset>1697</BeginOffset><EndOffset>1733</EndOffset></Span><Span><Text>farkında olmadan ağırlığını bir kalçasından diğerine vermeye başladı</Text><BeginOffset>1738</BeginOffset><EndOffset>1806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>olmadan</Text><BeginOffset>1747</BeginOffset><EndOffset>1754</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağırlığını bir kalçasından diğerine vermeye başladı</Text><BeginOffset>1755</BeginOffset><EndOffset>1806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>farkında olmadan</Text><BeginOffset>1738</BeginOffset><EndOffset>1754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hiç çalışmadığını söyleyen bir kadın ise farkında olmadan ağırlığını bir kalçasından diğerine vermeye başladı</Text><BeginOffset>1697</BeginOffset><EndOffset>1806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı çocuk büyütmüştü</Text><BeginOffset>1808</BeginOffset><EndOffset>1829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir hemşire bize termometre silkeledi. Bir liman işçisi halat topladı. Hiç çalışmadığını söyleyen bir kadın ise farkında olmadan ağırlığını bir kalçasından diğerine vermeye başladı. Altı çocuk büyütmüştü</Text><BeginOffset>1626</BeginOffset><EndOffset>1829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hareketleri toplayıp birbirine ekledik ve ortaya kırk dakikalık bir eser çıktı</Text><BeginOffset>1831</BeginOffset><EndOffset>1912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>toplayıp</Text><BeginOffset>1846</BeginOffset><EndOffset>1854</EndOffset></Span></Conn>
    <Arg1><Span><Text>birbirine ekledik</Text><BeginOffset>1855</BeginOffset><EndOffset>1872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hareketleri toplayıp</Text><BeginOffset>1831</BeginOffset><EndOffset>1854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1873</BeginOffset><EndOffset>1875</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu hareketleri toplayıp birbirine ekledik</Text><BeginOffset>1831</BeginOffset><EndOffset>1872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortaya kırk dakikalık bir eser çıktı</Text><BeginOffset>1876</BeginOffset><EndOffset>1912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bu hareketleri toplayıp birbirine ekledik</Text><BeginOffset>1831</BeginOffset><EndOffset>1872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortaya kırk dakikalık bir eser çıktı</Text><BeginOffset>1876</BeginOffset><EndOffset>1912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve ortaya kırk dakikalık bir eser çıktı</Text><BeginOffset>1873</BeginOffset><EndOffset>1912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size kısa bir bölümünü izleteyim</Text><BeginOffset>1914</BeginOffset><EndOffset>1946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size kısa bir bölümünü izleteyim</Text><BeginOffset>1914</BeginOffset><EndOffset>1946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaki dansçıların hep birlikte sağa döndüğünü, bir kişinin de sola döndüğünü fark etmişsinizdir</Text><BeginOffset>1956</BeginOffset><EndOffset>2054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arkadaki dansçıların hep birlikte sağa döndüğünü, bir kişinin de sola döndüğünü fark etmişsinizdir</Text><BeginOffset>1956</BeginOffset><EndOffset>2054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O Ingrid</Text><BeginOffset>2056</BeginOffset><EndOffset>2064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O Ingrid</Text><BeginOffset>2056</BeginOffset><EndOffset>2064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Provalarda onu düzeltmek için aylarca uğraştım, sonunda sahneyi onun etrafında yeniden kurdum</Text><BeginOffset>2066</BeginOffset><EndOffset>2159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2091</BeginOffset><EndOffset>2095</EndOffset></Span></Conn>
    <Arg1><Span><Text>aylarca uğraştım</Text><BeginOffset>2096</BeginOffset><EndOffset>2112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Provalarda onu düzeltmek</Text><BeginOffset>2066</BeginOffset><EndOffset>2090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonunda</Text><BeginOffset>2114</BeginOffset><EndOffset>2121</EndOffset></Span></Conn>
    <Arg1><Span><Text>Provalarda onu düzeltmek için aylarca uğraştım</Text><BeginOffset>2066</BeginOffset><EndOffset>2112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahneyi onun etrafında yeniden kurdum</Text><BeginOffset>2122</BeginOffset><EndOffset>2159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Provalarda onu düzeltmek için aylarca uğraştım, sonunda sahneyi onun etrafında yeniden kurdum</Text><BeginOffset>2066</BeginOffset><EndOffset>2159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu toplulukla çalışmak bana koreografi hakkında bildiğim her şeyi unutturdu</Text><BeginOffset>2161</BeginOffset><EndOffset>2236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>2238</BeginOffset><EndOffset>2244</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu toplulukla çalışmak bana koreografi hakkında bildiğim her şeyi unutturdu</Text><BeginOffset>2161</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse sayıları aklında tutamadığı için müziği saymıyoruz</Text><BeginOffset>2245</BeginOffset><EndOffset>2301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2279</BeginOffset><EndOffset>2283</EndOffset></Span></Conn>
    <Arg1><Span><Text>müziği saymıyoruz</Text><BeginOffset>2284</BeginOffset><EndOffset>2301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesela kimse sayıları aklında tutamadığı</Text><BeginOffset>2238</BeginOffset><EndOffset>2278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2303</BeginOffset><EndOffset>2315</EndOffset></Span></Conn>
    <Arg1><Span><Text>müziği saymıyoruz</Text><BeginOffset>2284</BeginOffset><EndOffset>2301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes yanındakinin nefesini dinliyor</Text><BeginOffset>2316</BeginOffset><EndOffset>2353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Mesela kimse sayıları aklında tutamadığı için müziği saymıyoruz. Bunun yerine herkes yanındakinin nefesini dinliyor</Text><BeginOffset>2238</BeginOffset><EndOffset>2353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yere inmek iki dakika sürüyorsa o iki dakikayı saklamıyoruz, ışığı tam oraya çeviriyoruz</Text><BeginOffset>2355</BeginOffset><EndOffset>2443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürüyorsa</Text><BeginOffset>2377</BeginOffset><EndOffset>2386</EndOffset></Span></Conn>
    <Arg1><Span><Text>o iki dakikayı saklamıyoruz, ışığı tam oraya çeviriyoruz</Text><BeginOffset>2387</BeginOffset><EndOffset>2443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yere inmek iki dakika sürüyorsa</Text><BeginOffset>2355</BeginOffset><EndOffset>2386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>o iki dakikayı saklamıyoruz</Text><BeginOffset>2387</BeginOffset><EndOffset>2414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ışığı tam oraya çeviriyoruz</Text><BeginOffset>2416</BeginOffset><EndOffset>2443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yere inmek iki dakika sürüyorsa o iki dakikayı saklamıyoruz, ışığı tam oraya çeviriyoruz</Text><BeginOffset>2355</BeginOffset><EndOffset>2443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Genç bir dansçının bütün işi çabayı gizlemektir. Burada ise çaba, dansın ta kendisi</Text><BeginOffset>2445</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2501</BeginOffset><EndOffset>2504</EndOffset></Span></Conn>
    <Arg1><Span><Text>Genç bir dansçının bütün işi çabayı gizlemektir</Text><BeginOffset>2445</BeginOffset><EndOffset>2492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada</Text><BeginOffset>2494</BeginOffset><EndOffset>2500</EndOffset></Span><Span><Text>çaba, dansın ta kendisi</Text><BeginOffset>2505</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Genç bir dansçının bütün işi çabayı gizlemektir. Burada ise çaba, dansın ta kendisi</Text><BeginOffset>2445</BeginOffset><EndOffset>2528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gösterimizden önce en büyük korkum, seyircinin bizi sevimli bulmasıydı</Text><BeginOffset>2530</BeginOffset><EndOffset>2604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk gösterimizden önce en büyük korkum, seyircinin bizi sevimli bulmasıydı</Text><BeginOffset>2530</BeginOffset><EndOffset>2604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlı insanlar bir şey yaptığında takındığımız o ses tonunu bilirsiniz</Text><BeginOffset>2606</BeginOffset><EndOffset>2676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaptığında</Text><BeginOffset>2629</BeginOffset><EndOffset>2639</EndOffset></Span></Conn>
    <Arg1><Span><Text>takındığımız o ses tonunu bilirsiniz</Text><BeginOffset>2640</BeginOffset><EndOffset>2676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlı insanlar bir şey yaptığında</Text><BeginOffset>2606</BeginOffset><EndOffset>2639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Gerçekten de</Text><BeginOffset>2678</BeginOffset><EndOffset>2690</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk gösterimizden önce en büyük korkum, seyircinin bizi sevimli bulmasıydı. Yaşlı insanlar bir şey yaptığında takındığımız o ses tonunu bilirsiniz</Text><BeginOffset>2530</BeginOffset><EndOffset>2676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>perde açılınca salondan tam olarak o ses yükseldi</Text><BeginOffset>2691</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>açılınca</Text><BeginOffset>2697</BeginOffset><EndOffset>2705</EndOffset></Span></Conn>
    <Arg1><Span><Text>salondan tam olarak o ses yükseldi</Text><BeginOffset>2706</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de perde açılınca</Text><BeginOffset>2678</BeginOffset><EndOffset>2705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2742</BeginOffset><EndOffset>2747</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçekten de perde açılınca salondan tam olarak o ses yükseldi</Text><BeginOffset>2678</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onuncu dakikada seksen yedi yaşındaki Marta sahnenin önüne geldi ve kocasını son yıllarında yataktan nasıl kaldırdıysa boşluğu öyle kaldırdı</Text><BeginOffset>2748</BeginOffset><EndOffset>2888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2813</BeginOffset><EndOffset>2815</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat onuncu dakikada seksen yedi yaşındaki Marta sahnenin önüne geldi</Text><BeginOffset>2742</BeginOffset><EndOffset>2812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kocasını son yıllarında yataktan nasıl kaldırdıysa boşluğu öyle kaldırdı</Text><BeginOffset>2816</BeginOffset><EndOffset>2888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>nasıl</Text><BeginOffset>2849</BeginOffset><EndOffset>2854</EndOffset></Span><Span><Text>kaldırdıysa</Text><BeginOffset>2855</BeginOffset><EndOffset>2866</EndOffset></Span></Conn>
    <Arg1><Span><Text>boşluğu öyle kaldırdı</Text><BeginOffset>2867</BeginOffset><EndOffset>2888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kocasını son yıllarında yataktan nasıl kaldırdıysa</Text><BeginOffset>2813</BeginOffset><EndOffset>2866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve kocasını son yıllarında yataktan nasıl kaldırdıysa boşluğu öyle kaldırdı</Text><BeginOffset>2813</BeginOffset><EndOffset>2888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dizlerini kırdı, kollarını doladı, üçe kadar saydı</Text><BeginOffset>2890</BeginOffset><EndOffset>2940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Dizlerini kırdı</Text><BeginOffset>2890</BeginOffset><EndOffset>2905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kollarını doladı</Text><BeginOffset>2907</BeginOffset><EndOffset>2923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>kollarını doladı</Text><BeginOffset>2907</BeginOffset><EndOffset>2923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üçe kadar saydı</Text><BeginOffset>2925</BeginOffset><EndOffset>2940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Dizlerini kırdı, kollarını doladı, üçe kadar saydı</Text><BeginOffset>2890</BeginOffset><EndOffset>2940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu art arda dokuz kez yaptı</Text><BeginOffset>2942</BeginOffset><EndOffset>2971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bunu art arda dokuz kez yaptı</Text><BeginOffset>2942</BeginOffset><EndOffset>2971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Artık kimse gülümsemiyordu</Text><BeginOffset>2973</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Artık kimse gülümsemiyordu</Text><BeginOffset>2973</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlu gösteriden sonra yanıma geldi ve o yıllarda annesini her pazar aradığını, ama telefonda hep "İyiyiz" cevabını aldığını söyledi</Text><BeginOffset>3001</BeginOffset><EndOffset>3132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3036</BeginOffset><EndOffset>3038</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oğlu gösteriden sonra yanıma geldi</Text><BeginOffset>3001</BeginOffset><EndOffset>3035</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yıllarda annesini her pazar aradığını, ama telefonda hep "İyiyiz" cevabını aldığını söyledi</Text><BeginOffset>3039</BeginOffset><EndOffset>3132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3080</BeginOffset><EndOffset>3083</EndOffset></Span></Conn>
    <Arg1><Span><Text>o yıllarda annesini her pazar aradığını</Text><BeginOffset>3039</BeginOffset><EndOffset>3078</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefonda hep "İyiyiz" cevabını aldığını</Text><BeginOffset>3084</BeginOffset><EndOffset>3124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Oğlu gösteriden sonra yanıma geldi ve o yıllarda annesini her pazar aradığını, ama telefonda hep "İyiyiz" cevabını aldığını söyledi</Text><BeginOffset>3001</BeginOffset><EndOffset>3132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Topluluğumuz bugün dokuz yaşında ve otuz dört üyesi var</Text><BeginOffset>3134</BeginOffset><EndOffset>3189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3167</BeginOffset><EndOffset>3169</EndOffset></Span></Conn>
    <Arg1><Span><Text>Topluluğumuz bugün dokuz yaşında</Text><BeginOffset>3134</BeginOffset><EndOffset>3166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz dört üyesi var</Text><BeginOffset>3170</BeginOffset><EndOffset>3189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Topluluğumuz bugün dokuz yaşında ve otuz dört üyesi var</Text><BeginOffset>3134</BeginOffset><EndOffset>3189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece kendi şehrimizde sahneye çıkmakla kalmadık, aynı zamanda beş ülkeye turneye gittik</Text><BeginOffset>3191</BeginOffset><EndOffset>3280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>3242</BeginOffset><EndOffset>3254</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sadece kendi şehrimizde sahneye çıkmakla kalmadık</Text><BeginOffset>3191</BeginOffset><EndOffset>3240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beş ülkeye turneye gittik</Text><BeginOffset>3255</BeginOffset><EndOffset>3280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>aynı zamanda beş ülkeye turneye gittik</Text><BeginOffset>3242</BeginOffset><EndOffset>3280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlaçlar için ayrı bir bavul taşıyoruz</Text><BeginOffset>3282</BeginOffset><EndOffset>3319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İlaçlar için ayrı bir bavul taşıyoruz</Text><BeginOffset>3282</BeginOffset><EndOffset>3319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elbette bu yaş grubuyla çalışmanın bir gerçeği var</Text><BeginOffset>3334</BeginOffset><EndOffset>3384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Elbette bu yaş grubuyla çalışmanın bir gerçeği var</Text><BeginOffset>3334</BeginOffset><EndOffset>3384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk sınıftaki on bir kişiden yedisi artık aramızda değil</Text><BeginOffset>3386</BeginOffset><EndOffset>3442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3444</BeginOffset><EndOffset>3449</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk sınıftaki on bir kişiden yedisi artık aramızda değil</Text><BeginOffset>3386</BeginOffset><EndOffset>3442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kuralımız var: Birisi öldüğünde hareketi eserden çıkarılmıyor, başka bir dansçıya miras kalıyor</Text><BeginOffset>3450</BeginOffset><EndOffset>3549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak bir kuralımız var</Text><BeginOffset>3444</BeginOffset><EndOffset>3467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi öldüğünde hareketi eserden çıkarılmıyor, başka bir dansçıya miras kalıyor</Text><BeginOffset>3469</BeginOffset><EndOffset>3549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öldüğünde</Text><BeginOffset>3476</BeginOffset><EndOffset>3485</EndOffset></Span></Conn>
    <Arg1><Span><Text>hareketi eserden çıkarılmıyor, başka bir dansçıya miras kalıyor</Text><BeginOffset>3486</BeginOffset><EndOffset>3549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi öldüğünde</Text><BeginOffset>3469</BeginOffset><EndOffset>3485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>hareketi eserden çıkarılmıyor</Text><BeginOffset>3486</BeginOffset><EndOffset>3515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka bir dansçıya miras kalıyor</Text><BeginOffset>3517</BeginOffset><EndOffset>3549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>3551</BeginOffset><EndOffset>3558</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi öldüğünde hareketi eserden çıkarılmıyor, başka bir dansçıya miras kalıyor</Text><BeginOffset>3469</BeginOffset><EndOffset>3549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatında hiç gemi görmemiş bir muhasebeci her akşam halat topluyor</Text><BeginOffset>3559</BeginOffset><EndOffset>3626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aynı şekilde">
    <Conn/>
    <Arg1><Span><Text>Böylece hayatında hiç gemi görmemiş bir muhasebeci her akşam halat topluyor</Text><BeginOffset>3551</BeginOffset><EndOffset>3626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bay Okafor'u geçen kış kaybettik ve o, usturasını bana bıraktı</Text><BeginOffset>3628</BeginOffset><EndOffset>3690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3661</BeginOffset><EndOffset>3663</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bay Okafor'u geçen kış kaybettik</Text><BeginOffset>3628</BeginOffset><EndOffset>3660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o, usturasını bana bıraktı</Text><BeginOffset>3664</BeginOffset><EndOffset>3690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve o, usturasını bana bıraktı</Text><BeginOffset>3661</BeginOffset><EndOffset>3690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Henüz onun kadar iyi değilim</Text><BeginOffset>3692</BeginOffset><EndOffset>3720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3722</BeginOffset><EndOffset>3725</EndOffset></Span></Conn>
    <Arg1><Span><Text>Henüz onun kadar iyi değilim</Text><BeginOffset>3692</BeginOffset><EndOffset>3720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>izin verirseniz size göstermek istiyorum</Text><BeginOffset>3726</BeginOffset><EndOffset>3766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>verirseniz</Text><BeginOffset>3731</BeginOffset><EndOffset>3741</EndOffset></Span></Conn>
    <Arg1><Span><Text>size göstermek istiyorum</Text><BeginOffset>3742</BeginOffset><EndOffset>3766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama izin verirseniz</Text><BeginOffset>3722</BeginOffset><EndOffset>3741</EndOffset></Span></Arg2>
  </Relation>
</Document>
