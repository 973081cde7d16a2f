<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dileyerek</Text><BeginOffset>102</BeginOffset><EndOffset>111</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlayayım</Text><BeginOffset>112</BeginOffset><EndOffset>122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başlıktaki kelimeyi yanlış anlayan bankacılardan özür dileyerek</Text><BeginOffset>48</BeginOffset><EndOffset>111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Başlıktaki kelimeyi yanlış anlayan bankacılardan özür dileyerek başlayayım</Text><BeginOffset>48</BeginOffset><EndOffset>122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben üzerine oturulan türden bahsedeceğim</Text><BeginOffset>124</BeginOffset><EndOffset>164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>ben üzerine oturulan türden bahsedeceğim</Text><BeginOffset>124</BeginOffset><EndOffset>164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yıl önce seksen altı yaşındaki büyükbabam, altmış yıldır her sabah gittiği fırına gitmeyi aniden bıraktı</Text><BeginOffset>179</BeginOffset><EndOffset>288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Dört yıl önce seksen altı yaşındaki büyükbabam, altmış yıldır her sabah gittiği fırına gitmeyi aniden bıraktı</Text><BeginOffset>179</BeginOffset><EndOffset>288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ailece onun depresyonda olduğuna ya da hafızasını kaybetmeye başladığına karar verdik</Text><BeginOffset>290</BeginOffset><EndOffset>375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>323</BeginOffset><EndOffset>328</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ailece onun depresyonda olduğuna</Text><BeginOffset>290</BeginOffset><EndOffset>322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hafızasını kaybetmeye başladığına karar verdik</Text><BeginOffset>329</BeginOffset><EndOffset>375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ailece onun depresyonda olduğuna ya da hafızasını kaybetmeye başladığına karar verdik</Text><BeginOffset>290</BeginOffset><EndOffset>375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu üç farklı uzmana götürdük ve hepsi yaşına göre mükemmel durumda olduğunu söyledi</Text><BeginOffset>377</BeginOffset><EndOffset>461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>407</BeginOffset><EndOffset>409</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu üç farklı uzmana götürdük</Text><BeginOffset>377</BeginOffset><EndOffset>406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi yaşına göre mükemmel durumda olduğunu söyledi</Text><BeginOffset>410</BeginOffset><EndOffset>461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>463</BeginOffset><EndOffset>470</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu üç farklı uzmana götürdük ve hepsi yaşına göre mükemmel durumda olduğunu söyledi</Text><BeginOffset>377</BeginOffset><EndOffset>461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birimizin aklına ona sormak geldi</Text><BeginOffset>471</BeginOffset><EndOffset>504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>506</BeginOffset><EndOffset>508</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonunda birimizin aklına ona sormak geldi</Text><BeginOffset>463</BeginOffset><EndOffset>504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o dedi ki: "Eczanenin önündeki bankı kaldırdılar</Text><BeginOffset>509</BeginOffset><EndOffset>557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve o dedi ki: "Eczanenin önündeki bankı kaldırdılar</Text><BeginOffset>506</BeginOffset><EndOffset>557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyükbabam dinlenmeden yaklaşık iki yüz metre yürüyebiliyordu. Fırın üç yüz seksen metre uzaktaydı. Tam ortadaki o tek bank, onun için bir mobilya değil, iki ada arasındaki bir köprüydü</Text><BeginOffset>560</BeginOffset><EndOffset>745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dinlenmeden</Text><BeginOffset>571</BeginOffset><EndOffset>582</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaklaşık iki yüz metre yürüyebiliyordu</Text><BeginOffset>583</BeginOffset><EndOffset>621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dinlenmeden</Text><BeginOffset>571</BeginOffset><EndOffset>582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Büyükbabam dinlenmeden yaklaşık iki yüz metre yürüyebiliyordu</Text><BeginOffset>560</BeginOffset><EndOffset>621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fırın üç yüz seksen metre uzaktaydı</Text><BeginOffset>623</BeginOffset><EndOffset>658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Büyükbabam dinlenmeden yaklaşık iki yüz metre yürüyebiliyordu. Fırın üç yüz seksen metre uzaktaydı</Text><BeginOffset>560</BeginOffset><EndOffset>658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tam ortadaki o tek bank, onun için bir mobilya değil, iki ada arasındaki bir köprüydü</Text><BeginOffset>660</BeginOffset><EndOffset>745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Tam ortadaki o tek bank, onun için bir mobilya değil, iki ada arasındaki bir köprüydü</Text><BeginOffset>660</BeginOffset><EndOffset>745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gidince fırın, gazete bayisi, berber ve hayatta kalan son iki arkadaşı, hepsi birden başka bir kıtaya taşınmış oldu</Text><BeginOffset>747</BeginOffset><EndOffset>864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>gidince</Text><BeginOffset>749</BeginOffset><EndOffset>756</EndOffset></Span></Conn>
    <Arg1><Span><Text>fırın, gazete bayisi, berber ve hayatta kalan son iki arkadaşı, hepsi birden başka bir kıtaya taşınmış oldu</Text><BeginOffset>757</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gidince</Text><BeginOffset>747</BeginOffset><EndOffset>756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O gidince fırın, gazete bayisi, berber ve hayatta kalan son iki arkadaşı, hepsi birden başka bir kıtaya taşınmış oldu</Text><BeginOffset>747</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben geçimimi ulaşım ağlarını modelleyerek sağlıyorum ve elektrikli arabaların şarj istasyonları arasındaki mesafe hakkında üç tane rapor yazmıştım</Text><BeginOffset>866</BeginOffset><EndOffset>1012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>modelleyerek</Text><BeginOffset>895</BeginOffset><EndOffset>907</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağlıyorum</Text><BeginOffset>908</BeginOffset><EndOffset>918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçimimi ulaşım ağlarını modelleyerek</Text><BeginOffset>870</BeginOffset><EndOffset>907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>919</BeginOffset><EndOffset>921</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben geçimimi ulaşım ağlarını modelleyerek sağlıyorum</Text><BeginOffset>866</BeginOffset><EndOffset>918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elektrikli arabaların şarj istasyonları arasındaki mesafe hakkında üç tane rapor yazmıştım</Text><BeginOffset>922</BeginOffset><EndOffset>1012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1014</BeginOffset><EndOffset>1017</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve elektrikli arabaların şarj istasyonları arasındaki mesafe hakkında üç tane rapor yazmıştım</Text><BeginOffset>919</BeginOffset><EndOffset>1012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanların da bir menzili olduğu bir kez bile aklıma gelmemişti</Text><BeginOffset>1018</BeginOffset><EndOffset>1081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama insanların da bir menzili olduğu bir kez bile aklıma gelmemişti</Text><BeginOffset>1014</BeginOffset><EndOffset>1081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediyeyi arayıp şehirde kaç tane bank olduğunu sordum</Text><BeginOffset>1083</BeginOffset><EndOffset>1138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>arayıp</Text><BeginOffset>1094</BeginOffset><EndOffset>1100</EndOffset></Span></Conn>
    <Arg1><Span><Text>şehirde kaç tane bank olduğunu sordum</Text><BeginOffset>1101</BeginOffset><EndOffset>1138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediyeyi arayıp</Text><BeginOffset>1083</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Belediyeyi arayıp şehirde kaç tane bank olduğunu sordum</Text><BeginOffset>1083</BeginOffset><EndOffset>1138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilmiyorlardı</Text><BeginOffset>1140</BeginOffset><EndOffset>1153</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bilmiyorlardı</Text><BeginOffset>1140</BeginOffset><EndOffset>1153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her park yerinin, her trafik ışığının ve her rögar kapağının bir seri numarası vardı, fakat oturulacak yerleri hiç kimse saymamıştı</Text><BeginOffset>1155</BeginOffset><EndOffset>1286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1241</BeginOffset><EndOffset>1246</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her park yerinin, her trafik ışığının ve her rögar kapağının bir seri numarası vardı</Text><BeginOffset>1155</BeginOffset><EndOffset>1239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oturulacak yerleri hiç kimse saymamıştı</Text><BeginOffset>1247</BeginOffset><EndOffset>1286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>1288</BeginOffset><EndOffset>1301</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilmiyorlardı. Her park yerinin, her trafik ışığının ve her rögar kapağının bir seri numarası vardı, fakat oturulacak yerleri hiç kimse saymamıştı</Text><BeginOffset>1140</BeginOffset><EndOffset>1286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>internete küçük bir harita koydum ve insanlardan gördükleri bankları işaretlemelerini istedim</Text><BeginOffset>1302</BeginOffset><EndOffset>1395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1336</BeginOffset><EndOffset>1338</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun üzerine internete küçük bir harita koydum</Text><BeginOffset>1288</BeginOffset><EndOffset>1335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlardan gördükleri bankları işaretlemelerini istedim</Text><BeginOffset>1339</BeginOffset><EndOffset>1395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine internete küçük bir harita koydum ve insanlardan gördükleri bankları işaretlemelerini istedim</Text><BeginOffset>1288</BeginOffset><EndOffset>1395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birkaç düzine arkadaşımın katılmasını bekliyordum</Text><BeginOffset>1397</BeginOffset><EndOffset>1446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Birkaç düzine arkadaşımın katılmasını bekliyordum</Text><BeginOffset>1397</BeginOffset><EndOffset>1446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı hafta içinde, çoğu emekliler, hamile kadınlar ve postacılar olan dört bin kişi katıldı</Text><BeginOffset>1448</BeginOffset><EndOffset>1539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Altı hafta içinde, çoğu emekliler, hamile kadınlar ve postacılar olan dört bin kişi katıldı</Text><BeginOffset>1448</BeginOffset><EndOffset>1539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hanımefendi tek başına dokuz yüz bank girdi ve her birine bir restoran eleştirmeni gibi yıldız verdi</Text><BeginOffset>1541</BeginOffset><EndOffset>1645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1589</BeginOffset><EndOffset>1591</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir hanımefendi tek başına dokuz yüz bank girdi</Text><BeginOffset>1541</BeginOffset><EndOffset>1588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birine bir restoran eleştirmeni gibi yıldız verdi</Text><BeginOffset>1592</BeginOffset><EndOffset>1645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir hanımefendi tek başına dokuz yüz bank girdi ve her birine bir restoran eleştirmeni gibi yıldız verdi</Text><BeginOffset>1541</BeginOffset><EndOffset>1645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, sizin ve benim yaşadığımız şehir</Text><BeginOffset>1647</BeginOffset><EndOffset>1683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, sizin ve benim yaşadığımız şehir</Text><BeginOffset>1647</BeginOffset><EndOffset>1683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yer her yere bağlı</Text><BeginOffset>1685</BeginOffset><EndOffset>1707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1709</BeginOffset><EndOffset>1711</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, sizin ve benim yaşadığımız şehir. Her yer her yere bağlı</Text><BeginOffset>1647</BeginOffset><EndOffset>1707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, aynı şehrin iki yüz metrede bir oturması gereken biri için nasıl göründüğü</Text><BeginOffset>1712</BeginOffset><EndOffset>1790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve bu, aynı şehrin iki yüz metrede bir oturması gereken biri için nasıl göründüğü</Text><BeginOffset>1709</BeginOffset><EndOffset>1790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir takımada</Text><BeginOffset>1792</BeginOffset><EndOffset>1804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir takımada</Text><BeginOffset>1792</BeginOffset><EndOffset>1804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tam üç yüz on iki ayrı parça var ve bunların yarısından fazlasının içinde tek bir market veya otobüs durağı bulunmuyor</Text><BeginOffset>1806</BeginOffset><EndOffset>1924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1839</BeginOffset><EndOffset>1841</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tam üç yüz on iki ayrı parça var</Text><BeginOffset>1806</BeginOffset><EndOffset>1838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların yarısından fazlasının içinde tek bir market veya otobüs durağı bulunmuyor</Text><BeginOffset>1842</BeginOffset><EndOffset>1924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Tam üç yüz on iki ayrı parça var ve bunların yarısından fazlasının içinde tek bir market veya otobüs durağı bulunmuyor</Text><BeginOffset>1806</BeginOffset><EndOffset>1924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bankların çoğu parklarda ve sahilde, manzaranın olduğu yerlerde toplanmış iken, insanların gerçekten yürümek zorunda olduğu yokuşlarda neredeyse hiç yok</Text><BeginOffset>1926</BeginOffset><EndOffset>2078</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>2000</BeginOffset><EndOffset>2004</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanların gerçekten yürümek zorunda olduğu yokuşlarda neredeyse hiç yok</Text><BeginOffset>2006</BeginOffset><EndOffset>2078</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bankların çoğu parklarda ve sahilde, manzaranın olduğu yerlerde toplanmış</Text><BeginOffset>1926</BeginOffset><EndOffset>1999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve bu, aynı şehrin iki yüz metrede bir oturması gereken biri için nasıl göründüğü. Bir takımada. Tam üç yüz on iki ayrı parça var ve bunların yarısından fazlasının içinde tek bir market veya otobüs durağı bulunmuyor. Bankların çoğu parklarda ve sahilde, manzaranın olduğu yerlerde toplanmış iken, insanların gerçekten yürümek zorunda olduğu yokuşlarda neredeyse hiç yok</Text><BeginOffset>1709</BeginOffset><EndOffset>2078</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nüfusumuzun yaklaşık altıda biri bu ikinci haritada yaşıyor</Text><BeginOffset>2080</BeginOffset><EndOffset>2139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Bu</Text><BeginOffset>2141</BeginOffset><EndOffset>2143</EndOffset></Span><Span><Text>demek</Text><BeginOffset>2165</BeginOffset><EndOffset>2170</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nüfusumuzun yaklaşık altıda biri bu ikinci haritada yaşıyor</Text><BeginOffset>2080</BeginOffset><EndOffset>2139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, yüz doksan bin kişi demek</Text><BeginOffset>2141</BeginOffset><EndOffset>2170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2172</BeginOffset><EndOffset>2174</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nüfusumuzun yaklaşık altıda biri bu ikinci haritada yaşıyor. Bu, yüz doksan bin kişi demek</Text><BeginOffset>2080</BeginOffset><EndOffset>2170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer şanslıysak, bir gün hepimiz oraya taşınacağız</Text><BeginOffset>2175</BeginOffset><EndOffset>2225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>şanslıysak</Text><BeginOffset>2180</BeginOffset><EndOffset>2190</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gün hepimiz oraya taşınacağız</Text><BeginOffset>2192</BeginOffset><EndOffset>2225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve eğer şanslıysak</Text><BeginOffset>2172</BeginOffset><EndOffset>2190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve eğer şanslıysak, bir gün hepimiz oraya taşınacağız</Text><BeginOffset>2172</BeginOffset><EndOffset>2225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki banklar nereye gitti</Text><BeginOffset>2227</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nereye</Text><BeginOffset>2240</BeginOffset><EndOffset>2246</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onları biz kaldırdık</Text><BeginOffset>2254</BeginOffset><EndOffset>2274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki banklar nereye gitti</Text><BeginOffset>2227</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onları biz kaldırdık</Text><BeginOffset>2254</BeginOffset><EndOffset>2274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski kayıtları incelediğimizde, son yirmi yılda her üç banktan birinin bir şikâyet üzerine söküldüğünü gördük</Text><BeginOffset>2276</BeginOffset><EndOffset>2385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>incelediğimizde</Text><BeginOffset>2291</BeginOffset><EndOffset>2306</EndOffset></Span></Conn>
    <Arg1><Span><Text>son yirmi yılda her üç banktan birinin bir şikâyet üzerine söküldüğünü gördük</Text><BeginOffset>2308</BeginOffset><EndOffset>2385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski kayıtları incelediğimizde</Text><BeginOffset>2276</BeginOffset><EndOffset>2306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>son yirmi yılda her üç banktan birinin bir şikâyet üzerine söküldüğünü gördük</Text><BeginOffset>2308</BeginOffset><EndOffset>2385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençler orada gürültü yapıyordu veya evsiz bir adam orada uyuyordu</Text><BeginOffset>2387</BeginOffset><EndOffset>2453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2419</BeginOffset><EndOffset>2423</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gençler orada gürültü yapıyordu</Text><BeginOffset>2387</BeginOffset><EndOffset>2418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evsiz bir adam orada uyuyordu</Text><BeginOffset>2424</BeginOffset><EndOffset>2453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gençler orada gürültü yapıyordu veya evsiz bir adam orada uyuyordu</Text><BeginOffset>2387</BeginOffset><EndOffset>2453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bankı sökmek yirmi dakika sürer, evsizliği çözmek ise biraz daha uzun</Text><BeginOffset>2455</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2509</BeginOffset><EndOffset>2512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir bankı sökmek yirmi dakika sürer</Text><BeginOffset>2455</BeginOffset><EndOffset>2490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evsizliği çözmek</Text><BeginOffset>2492</BeginOffset><EndOffset>2508</EndOffset></Span><Span><Text>biraz daha uzun</Text><BeginOffset>2513</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2530</BeginOffset><EndOffset>2539</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir bankı sökmek yirmi dakika sürer, evsizliği çözmek ise biraz daha uzun</Text><BeginOffset>2455</BeginOffset><EndOffset>2528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her seferinde tornavidayı seçtik</Text><BeginOffset>2540</BeginOffset><EndOffset>2572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden her seferinde tornavidayı seçtik</Text><BeginOffset>2530</BeginOffset><EndOffset>2572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabii ki o adam ortadan kaybolmadı; sadece yerde uyumaya başladı</Text><BeginOffset>2574</BeginOffset><EndOffset>2638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Tabii ki o adam ortadan kaybolmadı</Text><BeginOffset>2574</BeginOffset><EndOffset>2608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece yerde uyumaya başladı</Text><BeginOffset>2610</BeginOffset><EndOffset>2638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2640</BeginOffset><EndOffset>2643</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tabii ki o adam ortadan kaybolmadı; sadece yerde uyumaya başladı</Text><BeginOffset>2574</BeginOffset><EndOffset>2638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyükbabam kayboldu</Text><BeginOffset>2644</BeginOffset><EndOffset>2663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2665</BeginOffset><EndOffset>2667</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama büyükbabam kayboldu</Text><BeginOffset>2640</BeginOffset><EndOffset>2663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evinden çıkmayan insanlar şikâyet formu doldurmadıkları için bunu kimse fark etmedi</Text><BeginOffset>2668</BeginOffset><EndOffset>2751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2724</BeginOffset><EndOffset>2728</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu kimse fark etmedi</Text><BeginOffset>2729</BeginOffset><EndOffset>2751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve evinden çıkmayan insanlar şikâyet formu doldurmadıkları</Text><BeginOffset>2665</BeginOffset><EndOffset>2723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve evinden çıkmayan insanlar şikâyet formu doldurmadıkları için bunu kimse fark etmedi</Text><BeginOffset>2665</BeginOffset><EndOffset>2751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi haber şu ki, bu benim kariyerimde karşılaştığım en ucuz ulaşım problemi</Text><BeginOffset>2753</BeginOffset><EndOffset>2828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İyi haber şu ki, bu benim kariyerimde karşılaştığım en ucuz ulaşım problemi</Text><BeginOffset>2753</BeginOffset><EndOffset>2828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilgisayara, en fazla sayıda adayı birbirine bağlamak için yeni bankları nereye koymamız gerektiğini sorduk. Cevap sadece dört yüz altmış noktaydı ve hepsinin toplam maliyeti on bir metre otoyola eşitti</Text><BeginOffset>2830</BeginOffset><EndOffset>3032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2884</BeginOffset><EndOffset>2888</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeni bankları nereye koymamız gerektiğini sorduk</Text><BeginOffset>2889</BeginOffset><EndOffset>2937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilgisayara, en fazla sayıda adayı birbirine bağlamak</Text><BeginOffset>2830</BeginOffset><EndOffset>2883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bilgisayara, en fazla sayıda adayı birbirine bağlamak için yeni bankları nereye koymamız gerektiğini sorduk</Text><BeginOffset>2830</BeginOffset><EndOffset>2937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevap sadece dört yüz altmış noktaydı ve hepsinin toplam maliyeti on bir metre otoyola eşitti</Text><BeginOffset>2939</BeginOffset><EndOffset>3032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2977</BeginOffset><EndOffset>2979</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevap sadece dört yüz altmış noktaydı</Text><BeginOffset>2939</BeginOffset><EndOffset>2976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsinin toplam maliyeti on bir metre otoyola eşitti</Text><BeginOffset>2980</BeginOffset><EndOffset>3032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cevap sadece dört yüz altmış noktaydı ve hepsinin toplam maliyeti on bir metre otoyola eşitti</Text><BeginOffset>2939</BeginOffset><EndOffset>3032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl ilk yüz ellisini yerleştirdik</Text><BeginOffset>3034</BeginOffset><EndOffset>3073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuç olarak">
    <Conn/>
    <Arg1><Span><Text>Geçen yıl ilk yüz ellisini yerleştirdik</Text><BeginOffset>3034</BeginOffset><EndOffset>3073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sokaklarda yetmiş yaş üstü yayaların sayısı yüzde kırk arttı</Text><BeginOffset>3075</BeginOffset><EndOffset>3137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>O sokaklarda yetmiş yaş üstü yayaların sayısı yüzde kırk arttı</Text><BeginOffset>3075</BeginOffset><EndOffset>3137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Esnaf da memnun, aile hekimleri de memnun</Text><BeginOffset>3139</BeginOffset><EndOffset>3180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3145</BeginOffset><EndOffset>3147</EndOffset></Span><Span><Text>de</Text><BeginOffset>3171</BeginOffset><EndOffset>3173</EndOffset></Span></Conn>
    <Arg1><Span><Text>Esnaf</Text><BeginOffset>3139</BeginOffset><EndOffset>3144</EndOffset></Span><Span><Text>memnun</Text><BeginOffset>3148</BeginOffset><EndOffset>3154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aile hekimleri</Text><BeginOffset>3156</BeginOffset><EndOffset>3170</EndOffset></Span><Span><Text>memnun</Text><BeginOffset>3174</BeginOffset><EndOffset>3180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Esnaf da memnun</Text><BeginOffset>3139</BeginOffset><EndOffset>3154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kasap, dükkânının önüne konan banka karşı önce imza toplamıştı. Şimdi her sabah üzerine minder koyuyor</Text><BeginOffset>3182</BeginOffset><EndOffset>3288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3250</BeginOffset><EndOffset>3255</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kasap, dükkânının önüne konan banka karşı önce imza toplamıştı</Text><BeginOffset>3182</BeginOffset><EndOffset>3248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah üzerine minder koyuyor</Text><BeginOffset>3256</BeginOffset><EndOffset>3288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>Bu arada</Text><BeginOffset>3303</BeginOffset><EndOffset>3311</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen yıl ilk yüz ellisini yerleştirdik. O sokaklarda yetmiş yaş üstü yayaların sayısı yüzde kırk arttı. Esnaf da memnun, aile hekimleri de memnun. Bir kasap, dükkânının önüne konan banka karşı önce imza toplamıştı. Şimdi her sabah üzerine minder koyuyor</Text><BeginOffset>3034</BeginOffset><EndOffset>3288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iyi bir bankın neye benzediğini de öğrendik</Text><BeginOffset>3312</BeginOffset><EndOffset>3355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu arada iyi bir bankın neye benzediğini de öğrendik</Text><BeginOffset>3303</BeginOffset><EndOffset>3355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tasarım ödülü alanların neredeyse hepsi korkunç</Text><BeginOffset>3357</BeginOffset><EndOffset>3404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tasarım ödülü alanların neredeyse hepsi korkunç</Text><BeginOffset>3357</BeginOffset><EndOffset>3404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar alçak, arkalıksız, kışın buz gibi olan granit bloklar ve seksen yaşında biri onlardan bir vinç olmadan kalkamaz</Text><BeginOffset>3406</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3467</BeginOffset><EndOffset>3469</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar alçak, arkalıksız, kışın buz gibi olan granit bloklar</Text><BeginOffset>3406</BeginOffset><EndOffset>3466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>seksen yaşında biri onlardan bir vinç olmadan kalkamaz</Text><BeginOffset>3470</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>olmadan</Text><BeginOffset>3508</BeginOffset><EndOffset>3515</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalkamaz</Text><BeginOffset>3516</BeginOffset><EndOffset>3524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlardan bir vinç olmadan</Text><BeginOffset>3490</BeginOffset><EndOffset>3515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3561</BeginOffset><EndOffset>3564</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tasarım ödülü alanların neredeyse hepsi korkunç. Bunlar alçak, arkalıksız, kışın buz gibi olan granit bloklar ve seksen yaşında biri onlardan bir vinç olmadan kalkamaz</Text><BeginOffset>3357</BeginOffset><EndOffset>3524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kullanıcılarımızın istediği şeyler</Text><BeginOffset>3526</BeginOffset><EndOffset>3560</EndOffset></Span><Span><Text>çok basitti: ahşap bir oturak, iki sağlam kolçak, biraz gölge ve gelen geçeni görebilecekleri bir açı</Text><BeginOffset>3565</BeginOffset><EndOffset>3666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kullanıcılarımızın istediği şeyler ise çok basitti: ahşap bir oturak, iki sağlam kolçak, biraz gölge ve gelen geçeni görebilecekleri bir açı</Text><BeginOffset>3526</BeginOffset><EndOffset>3666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç kimse bir çalıya bakmak istemiyor</Text><BeginOffset>3668</BeginOffset><EndOffset>3705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiç kimse bir çalıya bakmak istemiyor</Text><BeginOffset>3668</BeginOffset><EndOffset>3705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz hareketliliği hep hız olarak, daha uzağa daha çabuk gitmek olarak düşünüyoruz</Text><BeginOffset>3707</BeginOffset><EndOffset>3788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3790</BeginOffset><EndOffset>3793</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz hareketliliği hep hız olarak, daha uzağa daha çabuk gitmek olarak düşünüyoruz</Text><BeginOffset>3707</BeginOffset><EndOffset>3788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pek çok insan için hareket edebilmek, durabilmek anlamına geliyor</Text><BeginOffset>3794</BeginOffset><EndOffset>3859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama pek çok insan için hareket edebilmek, durabilmek anlamına geliyor</Text><BeginOffset>3790</BeginOffset><EndOffset>3859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, eczanenin önündeki yeni bank</Text><BeginOffset>3861</BeginOffset><EndOffset>3893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3895</BeginOffset><EndOffset>3897</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, eczanenin önündeki yeni bank</Text><BeginOffset>3861</BeginOffset><EndOffset>3893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu da üzerinde, kucağında bir ekmekle oturan ve fotoğrafının çekilmesinden hiç hoşlanmayan büyükbabam</Text><BeginOffset>3898</BeginOffset><EndOffset>3999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3943</BeginOffset><EndOffset>3945</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bu da üzerinde, kucağında bir ekmekle oturan</Text><BeginOffset>3895</BeginOffset><EndOffset>3942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fotoğrafının çekilmesinden hiç hoşlanmayan büyükbabam</Text><BeginOffset>3946</BeginOffset><EndOffset>3999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve bu da üzerinde, kucağında bir ekmekle oturan ve fotoğrafının çekilmesinden hiç hoşlanmayan büyükbabam</Text><BeginOffset>3895</BeginOffset><EndOffset>3999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona bütün bu projenin onun sayesinde başladığını anlattığım zaman bir süre düşündü ve eskisinin daha rahat olduğunu söyledi</Text><BeginOffset>4001</BeginOffset><EndOffset>4124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>4061</BeginOffset><EndOffset>4066</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir süre düşündü ve eskisinin daha rahat olduğunu söyledi</Text><BeginOffset>4067</BeginOffset><EndOffset>4124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona bütün bu projenin onun sayesinde başladığını anlattığım</Text><BeginOffset>4001</BeginOffset><EndOffset>4060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4084</BeginOffset><EndOffset>4086</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir süre düşündü</Text><BeginOffset>4067</BeginOffset><EndOffset>4083</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eskisinin daha rahat olduğunu söyledi</Text><BeginOffset>4087</BeginOffset><EndOffset>4124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ona bütün bu projenin onun sayesinde başladığını anlattığım zaman bir süre düşündü ve eskisinin daha rahat olduğunu söyledi</Text><BeginOffset>4001</BeginOffset><EndOffset>4124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkür ederim</Text><BeginOffset>4126</BeginOffset><EndOffset>4145</EndOffset></Span></Arg2>
  </Relation>
</Document>
