<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>113</BeginOffset><EndOffset>115</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu anda bu salonda oturan insanların yaklaşık yarısının üzerinde mavi bir şey var</Text><BeginOffset>31</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiriniz bu sabah giyinirken kendinizi bir kral gibi hissetmediniz</Text><BeginOffset>116</BeginOffset><EndOffset>184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giyinirken</Text><BeginOffset>136</BeginOffset><EndOffset>146</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendinizi bir kral gibi hissetmediniz</Text><BeginOffset>147</BeginOffset><EndOffset>184</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sabah giyinirken</Text><BeginOffset>127</BeginOffset><EndOffset>146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şu anda bu salonda oturan insanların yaklaşık yarısının üzerinde mavi bir şey var ve hiçbiriniz bu sabah giyinirken kendinizi bir kral gibi hissetmediniz</Text><BeginOffset>31</BeginOffset><EndOffset>184</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, insanlık tarihinde son derece yeni ve son derece tuhaf bir durum</Text><BeginOffset>186</BeginOffset><EndOffset>254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, insanlık tarihinde son derece yeni ve son derece tuhaf bir durum</Text><BeginOffset>186</BeginOffset><EndOffset>254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir müzenin laboratuvarında çalışan bir kimyagerim</Text><BeginOffset>256</BeginOffset><EndOffset>310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben bir müzenin laboratuvarında çalışan bir kimyagerim</Text><BeginOffset>256</BeginOffset><EndOffset>310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşim, eski tablolardan bir tuz tanesinden daha küçük parçalar almak ve onların neyden yapıldığını bulmak</Text><BeginOffset>312</BeginOffset><EndOffset>416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>380</BeginOffset><EndOffset>382</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşim, eski tablolardan bir tuz tanesinden daha küçük parçalar almak</Text><BeginOffset>312</BeginOffset><EndOffset>379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların neyden yapıldığını bulmak</Text><BeginOffset>383</BeginOffset><EndOffset>416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>418</BeginOffset><EndOffset>420</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşim, eski tablolardan bir tuz tanesinden daha küçük parçalar almak ve onların neyden yapıldığını bulmak</Text><BeginOffset>312</BeginOffset><EndOffset>416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi beş yılın sonunda, sanat tarihinin büyük bir kısmının aslında bir alışveriş listesinin tarihi olduğuna inanmaya başladım</Text><BeginOffset>421</BeginOffset><EndOffset>547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve yirmi beş yılın sonunda, sanat tarihinin büyük bir kısmının aslında bir alışveriş listesinin tarihi olduğuna inanmaya başladım</Text><BeginOffset>418</BeginOffset><EndOffset>547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mağara duvarlarına bakın: kırmızı atlar, sarı bizonlar, siyah eller</Text><BeginOffset>549</BeginOffset><EndOffset>616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mağara duvarlarına bakın: kırmızı atlar, sarı bizonlar, siyah eller</Text><BeginOffset>549</BeginOffset><EndOffset>616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanlar bütün hayatlarını masmavi bir gökyüzünün altında geçirdiler, ama onu bir kez bile çizmediler</Text><BeginOffset>618</BeginOffset><EndOffset>722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>691</BeginOffset><EndOffset>694</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu insanlar bütün hayatlarını masmavi bir gökyüzünün altında geçirdiler</Text><BeginOffset>618</BeginOffset><EndOffset>689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu bir kez bile çizmediler</Text><BeginOffset>695</BeginOffset><EndOffset>722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ama onu bir kez bile çizmediler</Text><BeginOffset>691</BeginOffset><EndOffset>722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden</Text><BeginOffset>724</BeginOffset><EndOffset>729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>724</BeginOffset><EndOffset>729</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırmızı ve sarı, ayağınızın altındaki herhangi bir çamurdan elde edilebilir. Doğadaki mavilerin çoğu ise bir madde değil, bir ışık oyunudur</Text><BeginOffset>731</BeginOffset><EndOffset>870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden</Text><BeginOffset>724</BeginOffset><EndOffset>729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>832</BeginOffset><EndOffset>835</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırmızı ve sarı, ayağınızın altındaki herhangi bir çamurdan elde edilebilir</Text><BeginOffset>731</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğadaki mavilerin çoğu</Text><BeginOffset>808</BeginOffset><EndOffset>831</EndOffset></Span><Span><Text>bir madde değil, bir ışık oyunudur</Text><BeginOffset>836</BeginOffset><EndOffset>870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Doğadaki mavilerin çoğu ise bir madde değil, bir ışık oyunudur</Text><BeginOffset>808</BeginOffset><EndOffset>870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer mavi bir kelebeğin kanadını bir havanda ezerseniz, elinizde yalnızca kahverengi bir toz ve biraz suçluluk duygusu kalır</Text><BeginOffset>872</BeginOffset><EndOffset>996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ezerseniz</Text><BeginOffset>917</BeginOffset><EndOffset>926</EndOffset></Span></Conn>
    <Arg1><Span><Text>elinizde yalnızca kahverengi bir toz ve biraz suçluluk duygusu kalır</Text><BeginOffset>928</BeginOffset><EndOffset>996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer mavi bir kelebeğin kanadını bir havanda ezerseniz</Text><BeginOffset>872</BeginOffset><EndOffset>926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1011</BeginOffset><EndOffset>1015</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırmızı ve sarı, ayağınızın altındaki herhangi bir çamurdan elde edilebilir. Doğadaki mavilerin çoğu ise bir madde değil, bir ışık oyunudur. Eğer mavi bir kelebeğin kanadını bir havanda ezerseniz, elinizde yalnızca kahverengi bir toz ve biraz suçluluk duygusu kalır</Text><BeginOffset>731</BeginOffset><EndOffset>996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mavi, her yerde görebildiğiniz fakat hiçbir yerde elinize alamadığınız tek renkti</Text><BeginOffset>1016</BeginOffset><EndOffset>1097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1047</BeginOffset><EndOffset>1052</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani mavi, her yerde görebildiğiniz</Text><BeginOffset>1011</BeginOffset><EndOffset>1046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir yerde elinize alamadığınız tek renkti</Text><BeginOffset>1053</BeginOffset><EndOffset>1097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yani mavi, her yerde görebildiğiniz fakat hiçbir yerde elinize alamadığınız tek renkti</Text><BeginOffset>1011</BeginOffset><EndOffset>1097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun büyük bir istisnası vardı ve o istisna şu anda elimde tuttuğum taş</Text><BeginOffset>1099</BeginOffset><EndOffset>1171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1131</BeginOffset><EndOffset>1133</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun büyük bir istisnası vardı</Text><BeginOffset>1099</BeginOffset><EndOffset>1130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o istisna şu anda elimde tuttuğum taş</Text><BeginOffset>1134</BeginOffset><EndOffset>1171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve o istisna şu anda elimde tuttuğum taş</Text><BeginOffset>1131</BeginOffset><EndOffset>1171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, yüzyıllar boyunca dünyada yalnızca tek bir dağ vadisinden, yılın sadece birkaç ayında ulaşılabilen madenlerden çıkarıldı</Text><BeginOffset>1173</BeginOffset><EndOffset>1297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu, yüzyıllar boyunca dünyada yalnızca tek bir dağ vadisinden, yılın sadece birkaç ayında ulaşılabilen madenlerden çıkarıldı</Text><BeginOffset>1173</BeginOffset><EndOffset>1297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avrupa'daki bir ressamın atölyesine varmak için eşeklerin, develerin ve gemilerin sırtında altı bin kilometre yol gitmesi gerekiyordu</Text><BeginOffset>1299</BeginOffset><EndOffset>1432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1342</BeginOffset><EndOffset>1346</EndOffset></Span></Conn>
    <Arg1><Span><Text>eşeklerin, develerin ve gemilerin sırtında altı bin kilometre yol gitmesi gerekiyordu</Text><BeginOffset>1347</BeginOffset><EndOffset>1432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avrupa'daki bir ressamın atölyesine varmak</Text><BeginOffset>1299</BeginOffset><EndOffset>1341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1434</BeginOffset><EndOffset>1436</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avrupa'daki bir ressamın atölyesine varmak için eşeklerin, develerin ve gemilerin sırtında altı bin kilometre yol gitmesi gerekiyordu</Text><BeginOffset>1299</BeginOffset><EndOffset>1432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu öylece öğütemezsiniz, çünkü gri olur</Text><BeginOffset>1437</BeginOffset><EndOffset>1477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1463</BeginOffset><EndOffset>1468</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve onu öylece öğütemezsiniz</Text><BeginOffset>1434</BeginOffset><EndOffset>1461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gri olur</Text><BeginOffset>1469</BeginOffset><EndOffset>1477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ve onu öylece öğütemezsiniz, çünkü gri olur</Text><BeginOffset>1434</BeginOffset><EndOffset>1477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tozu balmumu ve reçineyle bir hamur hâline getirip günlerce küllü suyun içinde yoğurmanız gerekir</Text><BeginOffset>1479</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>getirip</Text><BeginOffset>1522</BeginOffset><EndOffset>1529</EndOffset></Span></Conn>
    <Arg1><Span><Text>günlerce küllü suyun içinde yoğurmanız gerekir</Text><BeginOffset>1530</BeginOffset><EndOffset>1576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tozu balmumu ve reçineyle bir hamur hâline getirip</Text><BeginOffset>1479</BeginOffset><EndOffset>1529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tozu balmumu ve reçineyle bir hamur hâline getirip günlerce küllü suyun içinde yoğurmanız gerekir</Text><BeginOffset>1479</BeginOffset><EndOffset>1576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu laboratuvarda kendim denedim</Text><BeginOffset>1578</BeginOffset><EndOffset>1611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunu laboratuvarda kendim denedim</Text><BeginOffset>1578</BeginOffset><EndOffset>1611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç haftalık emeğin ve bir kilo taşın sonucu, yaklaşık iki çorba kaşığı boya oldu</Text><BeginOffset>1613</BeginOffset><EndOffset>1693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>1695</BeginOffset><EndOffset>1709</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, yüzyıllar boyunca dünyada yalnızca tek bir dağ vadisinden, yılın sadece birkaç ayında ulaşılabilen madenlerden çıkarıldı. Avrupa'daki bir ressamın atölyesine varmak için eşeklerin, develerin ve gemilerin sırtında altı bin kilometre yol gitmesi gerekiyordu. Ve onu öylece öğütemezsiniz, çünkü gri olur. Tozu balmumu ve reçineyle bir hamur hâline getirip günlerce küllü suyun içinde yoğurmanız gerekir. Bunu laboratuvarda kendim denedim. Üç haftalık emeğin ve bir kilo taşın sonucu, yaklaşık iki çorba kaşığı boya oldu</Text><BeginOffset>1173</BeginOffset><EndOffset>1693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu renk, ağırlığınca altınla aynı fiyata satılıyordu</Text><BeginOffset>1710</BeginOffset><EndOffset>1762</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden bu renk, ağırlığınca altınla aynı fiyata satılıyordu</Text><BeginOffset>1695</BeginOffset><EndOffset>1762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, eski resimlere bakma şeklinizi tamamen değiştirmeli</Text><BeginOffset>1764</BeginOffset><EndOffset>1819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu, eski resimlere bakma şeklinizi tamamen değiştirmeli</Text><BeginOffset>1764</BeginOffset><EndOffset>1819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekranda, bir yün tüccarı ile bir ressam arasında 1480'lerde imzalanmış bir sözleşme görüyorsunuz</Text><BeginOffset>1821</BeginOffset><EndOffset>1917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ekranda, bir yün tüccarı ile bir ressam arasında 1480'lerde imzalanmış bir sözleşme görüyorsunuz</Text><BeginOffset>1821</BeginOffset><EndOffset>1917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki sayfalık metinde güzellik, duygu veya ilham hakkında tek bir kelime yok</Text><BeginOffset>1919</BeginOffset><EndOffset>1994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>1996</BeginOffset><EndOffset>2008</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki sayfalık metinde güzellik, duygu veya ilham hakkında tek bir kelime yok</Text><BeginOffset>1919</BeginOffset><EndOffset>1994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangi figürün pelerininde kaç gram mavi kullanılacağı ve bunun hangi dükkândan alınacağı yazıyor</Text><BeginOffset>2010</BeginOffset><EndOffset>2106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2064</BeginOffset><EndOffset>2066</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine, hangi figürün pelerininde kaç gram mavi kullanılacağı</Text><BeginOffset>1996</BeginOffset><EndOffset>2063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun hangi dükkândan alınacağı yazıyor</Text><BeginOffset>2067</BeginOffset><EndOffset>2106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, hangi figürün pelerininde kaç gram mavi kullanılacağı ve bunun hangi dükkândan alınacağı yazıyor</Text><BeginOffset>1996</BeginOffset><EndOffset>2106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tüccar, komşularının kiliseye girdiklerinde o pelerine bakıp kafalarından hızlı bir çarpma işlemi yapacaklarını biliyordu</Text><BeginOffset>2108</BeginOffset><EndOffset>2229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girdiklerinde</Text><BeginOffset>2138</BeginOffset><EndOffset>2151</EndOffset></Span></Conn>
    <Arg1><Span><Text>o pelerine bakıp kafalarından hızlı bir çarpma işlemi yapacaklarını biliyordu</Text><BeginOffset>2152</BeginOffset><EndOffset>2229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kiliseye girdiklerinde</Text><BeginOffset>2129</BeginOffset><EndOffset>2151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bakıp</Text><BeginOffset>2163</BeginOffset><EndOffset>2168</EndOffset></Span></Conn>
    <Arg1><Span><Text>kafalarından hızlı bir çarpma işlemi yapacaklarını biliyordu</Text><BeginOffset>2169</BeginOffset><EndOffset>2229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o pelerine bakıp</Text><BeginOffset>2152</BeginOffset><EndOffset>2168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>2231</BeginOffset><EndOffset>2248</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tüccar, komşularının kiliseye girdiklerinde o pelerine bakıp kafalarından hızlı bir çarpma işlemi yapacaklarını biliyordu</Text><BeginOffset>2108</BeginOffset><EndOffset>2229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim bugün huzur ve maneviyat olarak gördüğümüz şey, kapının önüne park edilmiş bir spor arabaydı</Text><BeginOffset>2250</BeginOffset><EndOffset>2348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2350</BeginOffset><EndOffset>2352</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ekranda, bir yün tüccarı ile bir ressam arasında 1480'lerde imzalanmış bir sözleşme görüyorsunuz. İki sayfalık metinde güzellik, duygu veya ilham hakkında tek bir kelime yok. Bunun yerine, hangi figürün pelerininde kaç gram mavi kullanılacağı ve bunun hangi dükkândan alınacağı yazıyor. Tüccar, komşularının kiliseye girdiklerinde o pelerine bakıp kafalarından hızlı bir çarpma işlemi yapacaklarını biliyordu. Başka bir deyişle, bizim bugün huzur ve maneviyat olarak gördüğümüz şey, kapının önüne park edilmiş bir spor arabaydı</Text><BeginOffset>1821</BeginOffset><EndOffset>2348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte o pelerinden aldığım örnek, dört yüz kat büyütülmüş hâlde, bir dilim pasta gibi yandan</Text><BeginOffset>2353</BeginOffset><EndOffset>2444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve işte o pelerinden aldığım örnek, dört yüz kat büyütülmüş hâlde, bir dilim pasta gibi yandan</Text><BeginOffset>2350</BeginOffset><EndOffset>2444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En üstteki incecik, parlak çizgi gerçek taş. Ama onun altındaki bütün o kalın tabaka, otuz kat daha ucuz olan bir bakır minerali</Text><BeginOffset>2446</BeginOffset><EndOffset>2574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2491</BeginOffset><EndOffset>2494</EndOffset></Span></Conn>
    <Arg1><Span><Text>En üstteki incecik, parlak çizgi gerçek taş</Text><BeginOffset>2446</BeginOffset><EndOffset>2489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun altındaki bütün o kalın tabaka, otuz kat daha ucuz olan bir bakır minerali</Text><BeginOffset>2495</BeginOffset><EndOffset>2574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ama onun altındaki bütün o kalın tabaka, otuz kat daha ucuz olan bir bakır minerali</Text><BeginOffset>2491</BeginOffset><EndOffset>2574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ressamımız müşterisini dolandırmış</Text><BeginOffset>2576</BeginOffset><EndOffset>2610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Ressamımız müşterisini dolandırmış</Text><BeginOffset>2576</BeginOffset><EndOffset>2610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey olmamış gibi de köşeye kocaman bir imza atmış</Text><BeginOffset>2612</BeginOffset><EndOffset>2668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi de</Text><BeginOffset>2631</BeginOffset><EndOffset>2638</EndOffset></Span></Conn>
    <Arg1><Span><Text>köşeye kocaman bir imza atmış</Text><BeginOffset>2639</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey olmamış</Text><BeginOffset>2612</BeginOffset><EndOffset>2630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ressamımız müşterisini dolandırmış. Hiçbir şey olmamış gibi de köşeye kocaman bir imza atmış</Text><BeginOffset>2576</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arşivlerden, aynı yıl kızını oldukça güzel bir düğünle evlendirdiğini biliyoruz</Text><BeginOffset>2670</BeginOffset><EndOffset>2749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ressamımız müşterisini dolandırmış. Hiçbir şey olmamış gibi de köşeye kocaman bir imza atmış. Arşivlerden, aynı yıl kızını oldukça güzel bir düğünle evlendirdiğini biliyoruz</Text><BeginOffset>2576</BeginOffset><EndOffset>2749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu beş yüz yıl boyunca dünyada yalnızca o biliyordu ve sonra bir perşembe öğleden sonra ben öğrendim</Text><BeginOffset>2764</BeginOffset><EndOffset>2866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2818</BeginOffset><EndOffset>2820</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu beş yüz yıl boyunca dünyada yalnızca o biliyordu</Text><BeginOffset>2764</BeginOffset><EndOffset>2817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonra bir perşembe öğleden sonra ben öğrendim</Text><BeginOffset>2821</BeginOffset><EndOffset>2866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2821</BeginOffset><EndOffset>2826</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu beş yüz yıl boyunca dünyada yalnızca o biliyordu</Text><BeginOffset>2764</BeginOffset><EndOffset>2817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>2818</BeginOffset><EndOffset>2820</EndOffset></Span><Span><Text>bir perşembe öğleden sonra ben öğrendim</Text><BeginOffset>2827</BeginOffset><EndOffset>2866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ve sonra bir perşembe öğleden sonra ben öğrendim</Text><BeginOffset>2818</BeginOffset><EndOffset>2866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir an için kendimi onun suç ortağı gibi hissettim</Text><BeginOffset>2868</BeginOffset><EndOffset>2918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir an için kendimi onun suç ortağı gibi hissettim</Text><BeginOffset>2868</BeginOffset><EndOffset>2918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bunlar on dokuzuncu yüzyılda, kimyagerlerin aynı molekülü kil, soda ve kükürtten bir fırında pişirmeyi öğrenmesiyle sona erdi</Text><BeginOffset>2920</BeginOffset><EndOffset>3051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bütün bunlar on dokuzuncu yüzyılda, kimyagerlerin aynı molekülü kil, soda ve kükürtten bir fırında pişirmeyi öğrenmesiyle sona erdi</Text><BeginOffset>2920</BeginOffset><EndOffset>3051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fiyat bir nesil içinde yüzde birine düştü</Text><BeginOffset>3053</BeginOffset><EndOffset>3094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun sonucunda</Text><BeginOffset>3096</BeginOffset><EndOffset>3111</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fiyat bir nesil içinde yüzde birine düştü</Text><BeginOffset>3053</BeginOffset><EndOffset>3094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parasız genç ressamlar ilk kez maviyi ziyan edebildiler</Text><BeginOffset>3112</BeginOffset><EndOffset>3167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bunun sonucunda parasız genç ressamlar ilk kez maviyi ziyan edebildiler</Text><BeginOffset>3096</BeginOffset><EndOffset>3167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu gölgelere, karın üzerine, tren istasyonlarının dumanına sürdüler</Text><BeginOffset>3169</BeginOffset><EndOffset>3237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onu gölgelere, karın üzerine, tren istasyonlarının dumanına sürdüler</Text><BeginOffset>3169</BeginOffset><EndOffset>3237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz buna bir görme devrimi diyoruz ve öyleydi, ama aynı zamanda bir indirimdi</Text><BeginOffset>3239</BeginOffset><EndOffset>3316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3274</BeginOffset><EndOffset>3276</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz buna bir görme devrimi diyoruz</Text><BeginOffset>3239</BeginOffset><EndOffset>3273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öyleydi</Text><BeginOffset>3277</BeginOffset><EndOffset>3284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3286</BeginOffset><EndOffset>3289</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz buna bir görme devrimi diyoruz ve öyleydi</Text><BeginOffset>3239</BeginOffset><EndOffset>3284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı zamanda bir indirimdi</Text><BeginOffset>3290</BeginOffset><EndOffset>3316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>3290</BeginOffset><EndOffset>3302</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz buna bir görme devrimi diyoruz ve öyleydi</Text><BeginOffset>3239</BeginOffset><EndOffset>3284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama</Text><BeginOffset>3286</BeginOffset><EndOffset>3289</EndOffset></Span><Span><Text>bir indirimdi</Text><BeginOffset>3303</BeginOffset><EndOffset>3316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3318</BeginOffset><EndOffset>3320</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sonucunda parasız genç ressamlar ilk kez maviyi ziyan edebildiler. Onu gölgelere, karın üzerine, tren istasyonlarının dumanına sürdüler. Biz buna bir görme devrimi diyoruz ve öyleydi, ama aynı zamanda bir indirimdi</Text><BeginOffset>3096</BeginOffset><EndOffset>3316</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı anda ilginç bir şey daha oldu</Text><BeginOffset>3321</BeginOffset><EndOffset>3355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve aynı anda ilginç bir şey daha oldu</Text><BeginOffset>3318</BeginOffset><EndOffset>3355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zenginler maviye olan ilgilerini kaybettiler</Text><BeginOffset>3357</BeginOffset><EndOffset>3401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>zenginler maviye olan ilgilerini kaybettiler</Text><BeginOffset>3357</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutsal figürlerin rengi, elli yıl içinde işçi tulumlarının ve çamaşır tozunun rengi hâline geldi</Text><BeginOffset>3403</BeginOffset><EndOffset>3499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kutsal figürlerin rengi, elli yıl içinde işçi tulumlarının ve çamaşır tozunun rengi hâline geldi</Text><BeginOffset>3403</BeginOffset><EndOffset>3499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Molekül hiç değişmemişti; değişen tek şey ona kimin sahip olabildiğiydi</Text><BeginOffset>3501</BeginOffset><EndOffset>3572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="yalnız">
    <Conn/>
    <Arg1><Span><Text>Molekül hiç değişmemişti</Text><BeginOffset>3501</BeginOffset><EndOffset>3525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>değişen tek şey ona kimin sahip olabildiğiydi</Text><BeginOffset>3527</BeginOffset><EndOffset>3572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Molekül hiç değişmemişti; değişen tek şey ona kimin sahip olabildiğiydi</Text><BeginOffset>3501</BeginOffset><EndOffset>3572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu beni biraz rahatsız eden bir soruya getiriyor</Text><BeginOffset>3574</BeginOffset><EndOffset>3622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu beni biraz rahatsız eden bir soruya getiriyor</Text><BeginOffset>3574</BeginOffset><EndOffset>3622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün güzel bulduğumuz şeylerin ne kadarı gerçekten güzel, ne kadarı sadece nadir</Text><BeginOffset>3624</BeginOffset><EndOffset>3705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>3656</BeginOffset><EndOffset>3658</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun cevabını bilmiyorum, çünkü benim mikroskobum o kadarını göstermiyor</Text><BeginOffset>3707</BeginOffset><EndOffset>3780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün güzel bulduğumuz şeylerin ne kadarı gerçekten güzel, ne kadarı sadece nadir</Text><BeginOffset>3624</BeginOffset><EndOffset>3705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3734</BeginOffset><EndOffset>3739</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun cevabını bilmiyorum</Text><BeginOffset>3707</BeginOffset><EndOffset>3732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim mikroskobum o kadarını göstermiyor</Text><BeginOffset>3740</BeginOffset><EndOffset>3780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3782</BeginOffset><EndOffset>3787</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun cevabını bilmiyorum, çünkü benim mikroskobum o kadarını göstermiyor</Text><BeginOffset>3707</BeginOffset><EndOffset>3780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size küçük bir deney önerebilirim</Text><BeginOffset>3788</BeginOffset><EndOffset>3821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak size küçük bir deney önerebilirim</Text><BeginOffset>3782</BeginOffset><EndOffset>3821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buradan çıktığınız zaman, gördüğünüz ilk mavi plastik şişe kapağını yerden alın ve ona on saniye boyunca, o yün tüccarının gözleriyle bakmaya çalışın</Text><BeginOffset>3823</BeginOffset><EndOffset>3972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3842</BeginOffset><EndOffset>3847</EndOffset></Span></Conn>
    <Arg1><Span><Text>gördüğünüz ilk mavi plastik şişe kapağını yerden alın ve ona on saniye boyunca, o yün tüccarının gözleriyle bakmaya çalışın</Text><BeginOffset>3849</BeginOffset><EndOffset>3972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buradan çıktığınız</Text><BeginOffset>3823</BeginOffset><EndOffset>3841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3903</BeginOffset><EndOffset>3905</EndOffset></Span></Conn>
    <Arg1><Span><Text>gördüğünüz ilk mavi plastik şişe kapağını yerden alın</Text><BeginOffset>3849</BeginOffset><EndOffset>3902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona on saniye boyunca, o yün tüccarının gözleriyle bakmaya çalışın</Text><BeginOffset>3906</BeginOffset><EndOffset>3972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve ona on saniye boyunca, o yün tüccarının gözleriyle bakmaya çalışın</Text><BeginOffset>3903</BeginOffset><EndOffset>3972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O adam bunun için evini satardı</Text><BeginOffset>3974</BeginOffset><EndOffset>4005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>4007</BeginOffset><EndOffset>4009</EndOffset></Span></Conn>
    <Arg1><Span><Text>O adam bunun için evini satardı</Text><BeginOffset>3974</BeginOffset><EndOffset>4005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bence haklı olurdu</Text><BeginOffset>4010</BeginOffset><EndOffset>4028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bence haklı olurdu</Text><BeginOffset>4007</BeginOffset><EndOffset>4028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4030</BeginOffset><EndOffset>4045</EndOffset></Span></Arg2>
  </Relation>
</Document>
