<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>66</BeginOffset><EndOffset>70</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaçınız bir asansör kullandı</Text><BeginOffset>71</BeginOffset><EndOffset>99</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün buraya gelmek</Text><BeginOffset>46</BeginOffset><EndOffset>65</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kaçınız</Text><BeginOffset>71</BeginOffset><EndOffset>78</EndOffset></Span></Conn>
    <Arg1><Span><Text>Neredeyse herkes</Text><BeginOffset>101</BeginOffset><EndOffset>117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün buraya gelmek için kaçınız bir asansör kullandı</Text><BeginOffset>46</BeginOffset><EndOffset>99</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>119</BeginOffset><EndOffset>121</EndOffset></Span></Conn>
    <Arg1><Span><Text>Neredeyse herkes</Text><BeginOffset>101</BeginOffset><EndOffset>117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bahse girerim, çoğunuz içeri girip kapı kapatma düğmesine en az üç kez bastınız</Text><BeginOffset>122</BeginOffset><EndOffset>201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>girip</Text><BeginOffset>151</BeginOffset><EndOffset>156</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapı kapatma düğmesine en az üç kez bastınız</Text><BeginOffset>157</BeginOffset><EndOffset>201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeri girip</Text><BeginOffset>145</BeginOffset><EndOffset>156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bahse girerim, çoğunuz içeri girip kapı kapatma düğmesine en az üç kez bastınız</Text><BeginOffset>119</BeginOffset><EndOffset>201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben yirmi iki yıldır asansör tasarlayan bir makine mühendisiyim ve size o küçük kutunun neden bir mucize olduğunu anlatmak istiyorum</Text><BeginOffset>216</BeginOffset><EndOffset>348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>280</BeginOffset><EndOffset>282</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben yirmi iki yıldır asansör tasarlayan bir makine mühendisiyim</Text><BeginOffset>216</BeginOffset><EndOffset>279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size o küçük kutunun neden bir mucize olduğunu anlatmak istiyorum</Text><BeginOffset>283</BeginOffset><EndOffset>348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben yirmi iki yıldır asansör tasarlayan bir makine mühendisiyim ve size o küçük kutunun neden bir mucize olduğunu anlatmak istiyorum</Text><BeginOffset>216</BeginOffset><EndOffset>348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkuyla başlayalım</Text><BeginOffset>350</BeginOffset><EndOffset>369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Korkuyla başlayalım</Text><BeginOffset>350</BeginOffset><EndOffset>369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Filmlerde hep aynı sahne vardır</Text><BeginOffset>371</BeginOffset><EndOffset>402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Filmlerde hep aynı sahne vardır</Text><BeginOffset>371</BeginOffset><EndOffset>402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>halat kopar ve kabin çığlıklar içinde bodruma düşer</Text><BeginOffset>404</BeginOffset><EndOffset>455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>416</BeginOffset><EndOffset>418</EndOffset></Span></Conn>
    <Arg1><Span><Text>halat kopar</Text><BeginOffset>404</BeginOffset><EndOffset>415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kabin çığlıklar içinde bodruma düşer</Text><BeginOffset>419</BeginOffset><EndOffset>455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>457</BeginOffset><EndOffset>460</EndOffset></Span></Conn>
    <Arg1><Span><Text>Filmlerde hep aynı sahne vardır: halat kopar ve kabin çığlıklar içinde bodruma düşer</Text><BeginOffset>371</BeginOffset><EndOffset>455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçek hayatta bu neredeyse hiç olmaz</Text><BeginOffset>461</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>500</BeginOffset><EndOffset>512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama gerçek hayatta bu neredeyse hiç olmaz</Text><BeginOffset>457</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kabinin bir değil, altı ya da sekiz halata asılı olması ve bunların her birinin bütün yükü tek başına taşıyabilmesi</Text><BeginOffset>514</BeginOffset><EndOffset>629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>570</BeginOffset><EndOffset>572</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sebebi, kabinin bir değil, altı ya da sekiz halata asılı olması</Text><BeginOffset>500</BeginOffset><EndOffset>569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların her birinin bütün yükü tek başına taşıyabilmesi</Text><BeginOffset>573</BeginOffset><EndOffset>629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, kabinin bir değil, altı ya da sekiz halata asılı olması ve bunların her birinin bütün yükü tek başına taşıyabilmesi</Text><BeginOffset>500</BeginOffset><EndOffset>629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hepsini birden keserseniz, bu slaytta gördüğünüz çelik çeneler rayları ısırarak kabini durdurur</Text><BeginOffset>631</BeginOffset><EndOffset>731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>keserseniz</Text><BeginOffset>651</BeginOffset><EndOffset>661</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu slaytta gördüğünüz çelik çeneler rayları ısırarak kabini durdurur</Text><BeginOffset>663</BeginOffset><EndOffset>731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hepsini birden keserseniz</Text><BeginOffset>631</BeginOffset><EndOffset>661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ısırarak</Text><BeginOffset>707</BeginOffset><EndOffset>715</EndOffset></Span></Conn>
    <Arg1><Span><Text>kabini durdurur</Text><BeginOffset>716</BeginOffset><EndOffset>731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rayları ısırarak</Text><BeginOffset>699</BeginOffset><EndOffset>715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bu slaytta gördüğünüz çelik çeneler rayları ısırarak kabini durdurur</Text><BeginOffset>663</BeginOffset><EndOffset>731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar elektriğe ihtiyaç duymaz</Text><BeginOffset>733</BeginOffset><EndOffset>764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne de</Text><BeginOffset>766</BeginOffset><EndOffset>771</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar elektriğe ihtiyaç duymaz</Text><BeginOffset>733</BeginOffset><EndOffset>764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birinin bir düğmeye basmasını beklerler</Text><BeginOffset>772</BeginOffset><EndOffset>811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>813</BeginOffset><EndOffset>817</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sebebi, kabinin bir değil, altı ya da sekiz halata asılı olması ve bunların her birinin bütün yükü tek başına taşıyabilmesi. Eğer hepsini birden keserseniz, bu slaytta gördüğünüz çelik çeneler rayları ısırarak kabini durdurur. Bunlar elektriğe ihtiyaç duymaz. Ne de birinin bir düğmeye basmasını beklerler</Text><BeginOffset>500</BeginOffset><EndOffset>811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir binada bulunabileceğiniz en güvenli yer muhtemelen orasıdır</Text><BeginOffset>818</BeginOffset><EndOffset>881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>895</BeginOffset><EndOffset>898</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani bir binada bulunabileceğiniz en güvenli yer muhtemelen orasıdır</Text><BeginOffset>813</BeginOffset><EndOffset>881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merdivenler</Text><BeginOffset>883</BeginOffset><EndOffset>894</EndOffset></Span><Span><Text>her yıl binlerce insanı hastaneye gönderiyor</Text><BeginOffset>899</BeginOffset><EndOffset>943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Merdivenler ise her yıl binlerce insanı hastaneye gönderiyor</Text><BeginOffset>883</BeginOffset><EndOffset>943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz da ölçekten bahsedelim</Text><BeginOffset>945</BeginOffset><EndOffset>973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biraz da ölçekten bahsedelim</Text><BeginOffset>945</BeginOffset><EndOffset>973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece bu şehirde, çoğu sizin ve benim doğumumuzdan önce takılmış olan yaklaşık doksan bin asansör var</Text><BeginOffset>975</BeginOffset><EndOffset>1077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sadece bu şehirde, çoğu sizin ve benim doğumumuzdan önce takılmış olan yaklaşık doksan bin asansör var</Text><BeginOffset>975</BeginOffset><EndOffset>1077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar her gün metrodan, otobüslerden ve vapurlardan daha fazla insan taşıyor</Text><BeginOffset>1079</BeginOffset><EndOffset>1156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1158</BeginOffset><EndOffset>1161</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar her gün metrodan, otobüslerden ve vapurlardan daha fazla insan taşıyor</Text><BeginOffset>1079</BeginOffset><EndOffset>1156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir belediye başkanı bir asansörün önünde kurdele kesmiyor ve hiçbir çocuk odasının duvarına bir asansör posteri asmıyor</Text><BeginOffset>1162</BeginOffset><EndOffset>1285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1224</BeginOffset><EndOffset>1226</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama hiçbir belediye başkanı bir asansörün önünde kurdele kesmiyor</Text><BeginOffset>1158</BeginOffset><EndOffset>1223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir çocuk odasının duvarına bir asansör posteri asmıyor</Text><BeginOffset>1227</BeginOffset><EndOffset>1285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Bunlar her gün metrodan, otobüslerden ve vapurlardan daha fazla insan taşıyor. Ama hiçbir belediye başkanı bir asansörün önünde kurdele kesmiyor ve hiçbir çocuk odasının duvarına bir asansör posteri asmıyor</Text><BeginOffset>1079</BeginOffset><EndOffset>1285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, dünyanın en büyük ve en görünmez toplu taşıma sistemi</Text><BeginOffset>1287</BeginOffset><EndOffset>1344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Bu, dünyanın en büyük ve en görünmez toplu taşıma sistemi</Text><BeginOffset>1287</BeginOffset><EndOffset>1344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehirlerimizin bugünkü şeklini de ona borçluyuz</Text><BeginOffset>1346</BeginOffset><EndOffset>1393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şehirlerimizin bugünkü şeklini de ona borçluyuz</Text><BeginOffset>1346</BeginOffset><EndOffset>1393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yüz yıl önce bir binanın en üst katı hizmetçilerin, öğrencilerin ve parasız şairlerin yaşadığı yerdi. Bugün aynı kata "çatı dubleksi" diyoruz ve onun için üç kat fazla para ödüyoruz</Text><BeginOffset>1395</BeginOffset><EndOffset>1580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İki yüz yıl önce bir binanın en üst katı hizmetçilerin, öğrencilerin ve parasız şairlerin yaşadığı yerdi</Text><BeginOffset>1395</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün aynı kata "çatı dubleksi" diyoruz ve onun için üç kat fazla para ödüyoruz</Text><BeginOffset>1501</BeginOffset><EndOffset>1580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1541</BeginOffset><EndOffset>1543</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün aynı kata "çatı dubleksi" diyoruz</Text><BeginOffset>1501</BeginOffset><EndOffset>1540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun için üç kat fazla para ödüyoruz</Text><BeginOffset>1544</BeginOffset><EndOffset>1580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>1582</BeginOffset><EndOffset>1599</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yüz yıl önce bir binanın en üst katı hizmetçilerin, öğrencilerin ve parasız şairlerin yaşadığı yerdi. Bugün aynı kata "çatı dubleksi" diyoruz ve onun için üç kat fazla para ödüyoruz</Text><BeginOffset>1395</BeginOffset><EndOffset>1580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir motor ve birkaç halat bütün bir toplumsal düzeni kelimenin tam anlamıyla baş aşağı çevirdi</Text><BeginOffset>1601</BeginOffset><EndOffset>1695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1697</BeginOffset><EndOffset>1699</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başka bir deyişle, bir motor ve birkaç halat bütün bir toplumsal düzeni kelimenin tam anlamıyla baş aşağı çevirdi</Text><BeginOffset>1582</BeginOffset><EndOffset>1695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün bu makineler, benim mesleğimdeki insanlar tarafından çok uzun zaman önce, oldukça iyi bir şekilde çözülmüş durumda</Text><BeginOffset>1700</BeginOffset><EndOffset>1820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>1822</BeginOffset><EndOffset>1829</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bütün bu makineler, benim mesleğimdeki insanlar tarafından çok uzun zaman önce, oldukça iyi bir şekilde çözülmüş durumda</Text><BeginOffset>1697</BeginOffset><EndOffset>1820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim gibi insanlar bütün gün ne yapıyor</Text><BeginOffset>1830</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1860</BeginOffset><EndOffset>1862</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz beklemeyi düşünüyoruz</Text><BeginOffset>1872</BeginOffset><EndOffset>1897</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyleyse benim gibi insanlar bütün gün ne yapıyor</Text><BeginOffset>1822</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Biz beklemeyi düşünüyoruz</Text><BeginOffset>1872</BeginOffset><EndOffset>1897</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birkaç yıl önce, kırk katlı bir ofis kulesinin sahibi bizi aradı, çünkü kiracıları taşınmakla tehdit ediyordu</Text><BeginOffset>1899</BeginOffset><EndOffset>2008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1965</BeginOffset><EndOffset>1970</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birkaç yıl önce, kırk katlı bir ofis kulesinin sahibi bizi aradı</Text><BeginOffset>1899</BeginOffset><EndOffset>1963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kiracıları taşınmakla tehdit ediyordu</Text><BeginOffset>1971</BeginOffset><EndOffset>2008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>çünkü kiracıları taşınmakla tehdit ediyordu</Text><BeginOffset>1965</BeginOffset><EndOffset>2008</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah dokuzda lobi bir tren istasyonuna benziyordu</Text><BeginOffset>2010</BeginOffset><EndOffset>2060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sabah dokuzda lobi bir tren istasyonuna benziyordu</Text><BeginOffset>2010</BeginOffset><EndOffset>2060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar itişiyor, kahveler dökülüyordu</Text><BeginOffset>2062</BeginOffset><EndOffset>2101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İnsanlar itişiyor</Text><BeginOffset>2062</BeginOffset><EndOffset>2079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kahveler dökülüyordu</Text><BeginOffset>2081</BeginOffset><EndOffset>2101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Birkaç yıl önce, kırk katlı bir ofis kulesinin sahibi bizi aradı, çünkü kiracıları taşınmakla tehdit ediyordu. Sabah dokuzda lobi bir tren istasyonuna benziyordu. İnsanlar itişiyor, kahveler dökülüyordu</Text><BeginOffset>1899</BeginOffset><EndOffset>2101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam bize şöyle dedi: "Daha hızlı motorlar istiyorum, fiyatı umurumda değil</Text><BeginOffset>2103</BeginOffset><EndOffset>2178</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2185</BeginOffset><EndOffset>2187</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam bize şöyle dedi: "Daha hızlı motorlar istiyorum, fiyatı umurumda değil</Text><BeginOffset>2103</BeginOffset><EndOffset>2178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>2181</BeginOffset><EndOffset>2184</EndOffset></Span><Span><Text>ona daha hızlı motorlar sattık</Text><BeginOffset>2188</BeginOffset><EndOffset>2218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2220</BeginOffset><EndOffset>2222</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de ona daha hızlı motorlar sattık</Text><BeginOffset>2181</BeginOffset><EndOffset>2218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bekleme süresi tam olarak iki saniye kısaldı</Text><BeginOffset>2223</BeginOffset><EndOffset>2267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve bekleme süresi tam olarak iki saniye kısaldı</Text><BeginOffset>2220</BeginOffset><EndOffset>2267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu utanç vericiydi</Text><BeginOffset>2269</BeginOffset><EndOffset>2287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>2289</BeginOffset><EndOffset>2297</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu utanç vericiydi</Text><BeginOffset>2269</BeginOffset><EndOffset>2287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kronometre alıp bir hafta boyunca o kabinlerde yukarı aşağı gittim</Text><BeginOffset>2298</BeginOffset><EndOffset>2368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>2313</BeginOffset><EndOffset>2317</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir hafta boyunca o kabinlerde yukarı aşağı gittim</Text><BeginOffset>2318</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yüzden bir kronometre alıp</Text><BeginOffset>2289</BeginOffset><EndOffset>2317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O yüzden bir kronometre alıp bir hafta boyunca o kabinlerde yukarı aşağı gittim</Text><BeginOffset>2289</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Notlarıma baktığımda çok basit bir şey fark ettim</Text><BeginOffset>2370</BeginOffset><EndOffset>2419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>baktığımda</Text><BeginOffset>2380</BeginOffset><EndOffset>2390</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok basit bir şey fark ettim</Text><BeginOffset>2391</BeginOffset><EndOffset>2419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Notlarıma baktığımda</Text><BeginOffset>2370</BeginOffset><EndOffset>2390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>çok basit bir şey fark ettim</Text><BeginOffset>2391</BeginOffset><EndOffset>2419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir asansör zamanının çoğunu hareket ederek geçirmiyor</Text><BeginOffset>2421</BeginOffset><EndOffset>2475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ederek</Text><BeginOffset>2458</BeginOffset><EndOffset>2464</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirmiyor</Text><BeginOffset>2465</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zamanının çoğunu hareket ederek</Text><BeginOffset>2433</BeginOffset><EndOffset>2464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2477</BeginOffset><EndOffset>2489</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir asansör zamanının çoğunu hareket ederek geçirmiyor</Text><BeginOffset>2421</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duruyor, kapılarını açıyor ve arkadaki birinin "pardon, pardon" demesini bekliyor</Text><BeginOffset>2490</BeginOffset><EndOffset>2571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine duruyor</Text><BeginOffset>2477</BeginOffset><EndOffset>2497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapılarını açıyor</Text><BeginOffset>2499</BeginOffset><EndOffset>2516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2517</BeginOffset><EndOffset>2519</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapılarını açıyor</Text><BeginOffset>2499</BeginOffset><EndOffset>2516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkadaki birinin "pardon, pardon" demesini bekliyor</Text><BeginOffset>2520</BeginOffset><EndOffset>2571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine duruyor, kapılarını açıyor ve arkadaki birinin "pardon, pardon" demesini bekliyor</Text><BeginOffset>2477</BeginOffset><EndOffset>2571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On iki kişi on iki farklı kata gidiyorsa, motorunuzun ne kadar hızlı olduğunun hiçbir önemi yok</Text><BeginOffset>2573</BeginOffset><EndOffset>2668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gidiyorsa</Text><BeginOffset>2604</BeginOffset><EndOffset>2613</EndOffset></Span></Conn>
    <Arg1><Span><Text>motorunuzun ne kadar hızlı olduğunun hiçbir önemi yok</Text><BeginOffset>2615</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On iki kişi on iki farklı kata gidiyorsa</Text><BeginOffset>2573</BeginOffset><EndOffset>2613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>On iki kişi on iki farklı kata gidiyorsa, motorunuzun ne kadar hızlı olduğunun hiçbir önemi yok</Text><BeginOffset>2573</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çözüm, düğmeleri kabinin içinden çıkarmak ve lobiye koymaktı</Text><BeginOffset>2670</BeginOffset><EndOffset>2730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2712</BeginOffset><EndOffset>2714</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çözüm, düğmeleri kabinin içinden çıkarmak</Text><BeginOffset>2670</BeginOffset><EndOffset>2711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lobiye koymaktı</Text><BeginOffset>2715</BeginOffset><EndOffset>2730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çözüm, düğmeleri kabinin içinden çıkarmak ve lobiye koymaktı</Text><BeginOffset>2670</BeginOffset><EndOffset>2730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz binmeden hemen önce bir ekrana nereye gittiğinizi söylüyorsunuz, o da sizi aynı kata giden insanlarla grupluyor</Text><BeginOffset>2732</BeginOffset><EndOffset>2847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>hemen önce</Text><BeginOffset>2745</BeginOffset><EndOffset>2755</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir ekrana nereye gittiğinizi söylüyorsunuz</Text><BeginOffset>2756</BeginOffset><EndOffset>2799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>binmeden</Text><BeginOffset>2736</BeginOffset><EndOffset>2744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2803</BeginOffset><EndOffset>2805</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir ekrana nereye gittiğinizi söylüyorsunuz</Text><BeginOffset>2756</BeginOffset><EndOffset>2799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o</Text><BeginOffset>2801</BeginOffset><EndOffset>2802</EndOffset></Span><Span><Text>sizi aynı kata giden insanlarla grupluyor</Text><BeginOffset>2806</BeginOffset><EndOffset>2847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>2849</BeginOffset><EndOffset>2858</EndOffset></Span></Conn>
    <Arg1><Span><Text>Siz binmeden hemen önce bir ekrana nereye gittiğinizi söylüyorsunuz, o da sizi aynı kata giden insanlarla grupluyor</Text><BeginOffset>2732</BeginOffset><EndOffset>2847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her kabin on iki yerine üç kez duruyor</Text><BeginOffset>2859</BeginOffset><EndOffset>2897</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu sayede her kabin on iki yerine üç kez duruyor</Text><BeginOffset>2849</BeginOffset><EndOffset>2897</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte sonuçlar</Text><BeginOffset>2899</BeginOffset><EndOffset>2912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte sonuçlar</Text><BeginOffset>2899</BeginOffset><EndOffset>2912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gri çubuklar önceki durumu gösteriyor, yeşil çubuklar sonrakini</Text><BeginOffset>2914</BeginOffset><EndOffset>2977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Gri çubuklar önceki durumu gösteriyor</Text><BeginOffset>2914</BeginOffset><EndOffset>2951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeşil çubuklar sonrakini</Text><BeginOffset>2953</BeginOffset><EndOffset>2977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gri çubuklar önceki durumu gösteriyor, yeşil çubuklar sonrakini</Text><BeginOffset>2914</BeginOffset><EndOffset>2977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toplam yolculuk süresi yüzde otuz beş düştü, hem de tek bir cıvata değiştirmeden</Text><BeginOffset>2979</BeginOffset><EndOffset>3059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>3024</BeginOffset><EndOffset>3030</EndOffset></Span></Conn>
    <Arg1><Span><Text>Toplam yolculuk süresi yüzde otuz beş düştü</Text><BeginOffset>2979</BeginOffset><EndOffset>3022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir cıvata değiştirmeden</Text><BeginOffset>3031</BeginOffset><EndOffset>3059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3061</BeginOffset><EndOffset>3066</EndOffset></Span></Conn>
    <Arg1><Span><Text>Toplam yolculuk süresi yüzde otuz beş düştü, hem de tek bir cıvata değiştirmeden</Text><BeginOffset>2979</BeginOffset><EndOffset>3059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şikâyetler azalmadı</Text><BeginOffset>3067</BeginOffset><EndOffset>3086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>3088</BeginOffset><EndOffset>3095</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat şikâyetler azalmadı</Text><BeginOffset>3061</BeginOffset><EndOffset>3086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arttı</Text><BeginOffset>3096</BeginOffset><EndOffset>3101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>3103</BeginOffset><EndOffset>3108</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sistem sizi bazen lobide biraz daha uzun tutuyordu ve insanlar ayakta dururken zamanı çok farklı hissediyorlar</Text><BeginOffset>3110</BeginOffset><EndOffset>3220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden</Text><BeginOffset>3103</BeginOffset><EndOffset>3108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aslında arttı</Text><BeginOffset>3088</BeginOffset><EndOffset>3101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden</Text><BeginOffset>3103</BeginOffset><EndOffset>3108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3161</BeginOffset><EndOffset>3163</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sistem sizi bazen lobide biraz daha uzun tutuyordu</Text><BeginOffset>3110</BeginOffset><EndOffset>3160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar ayakta dururken zamanı çok farklı hissediyorlar</Text><BeginOffset>3164</BeginOffset><EndOffset>3220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dururken</Text><BeginOffset>3180</BeginOffset><EndOffset>3188</EndOffset></Span></Conn>
    <Arg1><Span><Text>zamanı çok farklı hissediyorlar</Text><BeginOffset>3189</BeginOffset><EndOffset>3220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayakta dururken</Text><BeginOffset>3173</BeginOffset><EndOffset>3188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve insanlar ayakta dururken zamanı çok farklı hissediyorlar</Text><BeginOffset>3161</BeginOffset><EndOffset>3220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önünüzde boş bir kabin açılıp da sizi almayınca, bunu kişisel algılıyorsunuz</Text><BeginOffset>3222</BeginOffset><EndOffset>3298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>açılıp da</Text><BeginOffset>3245</BeginOffset><EndOffset>3254</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizi almayınca</Text><BeginOffset>3255</BeginOffset><EndOffset>3269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>açılıp</Text><BeginOffset>3245</BeginOffset><EndOffset>3251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>almayınca</Text><BeginOffset>3260</BeginOffset><EndOffset>3269</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu kişisel algılıyorsunuz</Text><BeginOffset>3271</BeginOffset><EndOffset>3298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önünüzde boş bir kabin açılıp da sizi almayınca</Text><BeginOffset>3222</BeginOffset><EndOffset>3269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Sistem sizi bazen lobide biraz daha uzun tutuyordu ve insanlar ayakta dururken zamanı çok farklı hissediyorlar. Önünüzde boş bir kabin açılıp da sizi almayınca, bunu kişisel algılıyorsunuz</Text><BeginOffset>3110</BeginOffset><EndOffset>3298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz makineyi anlamıştık ama yolcuyu unutmuştuk</Text><BeginOffset>3300</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3324</BeginOffset><EndOffset>3327</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz makineyi anlamıştık</Text><BeginOffset>3300</BeginOffset><EndOffset>3323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yolcuyu unutmuştuk</Text><BeginOffset>3328</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>3348</BeginOffset><EndOffset>3355</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz makineyi anlamıştık ama yolcuyu unutmuştuk</Text><BeginOffset>3300</BeginOffset><EndOffset>3346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlara unutulmadıklarını göstermek için her kapının üzerine küçük bir geri sayım ekledik</Text><BeginOffset>3357</BeginOffset><EndOffset>3448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3395</BeginOffset><EndOffset>3399</EndOffset></Span></Conn>
    <Arg1><Span><Text>her kapının üzerine küçük bir geri sayım ekledik</Text><BeginOffset>3400</BeginOffset><EndOffset>3448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonunda, insanlara unutulmadıklarını göstermek</Text><BeginOffset>3348</BeginOffset><EndOffset>3394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>her kapının üzerine küçük bir geri sayım ekledik</Text><BeginOffset>3400</BeginOffset><EndOffset>3448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üzerinde sadece "Sizin asansörünüz, 20 saniye" yazıyordu</Text><BeginOffset>3450</BeginOffset><EndOffset>3506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3508</BeginOffset><EndOffset>3510</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonunda, insanlara unutulmadıklarını göstermek için her kapının üzerine küçük bir geri sayım ekledik. Üzerinde sadece "Sizin asansörünüz, 20 saniye" yazıyordu</Text><BeginOffset>3348</BeginOffset><EndOffset>3506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefonlar bir hafta içinde sustu</Text><BeginOffset>3511</BeginOffset><EndOffset>3544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonunda, insanlara unutulmadıklarını göstermek için her kapının üzerine küçük bir geri sayım ekledik. Üzerinde sadece "Sizin asansörünüz, 20 saniye" yazıyordu. Ve telefonlar bir hafta içinde sustu</Text><BeginOffset>3348</BeginOffset><EndOffset>3544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence bu sadece asansörlerle ilgili değil, hastaneler, vize ofisleri ve havaalanlarıyla da ilgili</Text><BeginOffset>3546</BeginOffset><EndOffset>3643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>3555</BeginOffset><EndOffset>3561</EndOffset></Span><Span><Text>değil</Text><BeginOffset>3582</BeginOffset><EndOffset>3587</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence bu</Text><BeginOffset>3546</BeginOffset><EndOffset>3554</EndOffset></Span><Span><Text>asansörlerle ilgili</Text><BeginOffset>3562</BeginOffset><EndOffset>3581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastaneler, vize ofisleri ve havaalanlarıyla da ilgili</Text><BeginOffset>3589</BeginOffset><EndOffset>3643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bence bu sadece asansörlerle ilgili değil, hastaneler, vize ofisleri ve havaalanlarıyla da ilgili</Text><BeginOffset>3546</BeginOffset><EndOffset>3643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar beklemeye katlanabilirler; katlanamadıkları şey bilmemek</Text><BeginOffset>3645</BeginOffset><EndOffset>3710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İnsanlar beklemeye katlanabilirler</Text><BeginOffset>3645</BeginOffset><EndOffset>3679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>katlanamadıkları şey bilmemek</Text><BeginOffset>3681</BeginOffset><EndOffset>3710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>3712</BeginOffset><EndOffset>3722</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar beklemeye katlanabilirler; katlanamadıkları şey bilmemek</Text><BeginOffset>3645</BeginOffset><EndOffset>3710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer işiniz birilerini bekletmeyi içeriyorsa, lütfen onlara ne kadar süreceğini söyleyin ya da en azından onları gördüğünüzü belli edin</Text><BeginOffset>3724</BeginOffset><EndOffset>3859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>içeriyorsa</Text><BeginOffset>3758</BeginOffset><EndOffset>3768</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen onlara ne kadar süreceğini söyleyin ya da en azından onları gördüğünüzü belli edin</Text><BeginOffset>3770</BeginOffset><EndOffset>3859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu nedenle, eğer işiniz birilerini bekletmeyi içeriyorsa</Text><BeginOffset>3712</BeginOffset><EndOffset>3768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>3813</BeginOffset><EndOffset>3818</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen onlara ne kadar süreceğini söyleyin</Text><BeginOffset>3770</BeginOffset><EndOffset>3812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en azından onları gördüğünüzü belli edin</Text><BeginOffset>3819</BeginOffset><EndOffset>3859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle, eğer işiniz birilerini bekletmeyi içeriyorsa, lütfen onlara ne kadar süreceğini söyleyin ya da en azından onları gördüğünüzü belli edin</Text><BeginOffset>3712</BeginOffset><EndOffset>3859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki o kapı kapatma düğmesi çalışıyor mu</Text><BeginOffset>3861</BeginOffset><EndOffset>3901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>3899</BeginOffset><EndOffset>3901</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu söylememe izin yok</Text><BeginOffset>3903</BeginOffset><EndOffset>3926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki o kapı kapatma düğmesi çalışıyor mu</Text><BeginOffset>3861</BeginOffset><EndOffset>3901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu söylememe izin yok</Text><BeginOffset>3903</BeginOffset><EndOffset>3926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkürler</Text><BeginOffset>3941</BeginOffset><EndOffset>3956</EndOffset></Span></Arg2>
  </Relation>
</Document>
