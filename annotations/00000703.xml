<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gittiğinizde</Text><BeginOffset>32</BeginOffset><EndOffset>44</EndOffset></Span></Conn>
    <Arg1><Span><Text>her tablonun yalnızca yarısını görürsünüz</Text><BeginOffset>46</BeginOffset><EndOffset>87</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir müzeye gittiğinizde</Text><BeginOffset>21</BeginOffset><EndOffset>44</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>her tablonun yalnızca yarısını görürsünüz</Text><BeginOffset>46</BeginOffset><EndOffset>87</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diğer yarısı duvara dönüktür ve kimse onun kartpostalını basmaz</Text><BeginOffset>89</BeginOffset><EndOffset>152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>118</BeginOffset><EndOffset>120</EndOffset></Span></Conn>
    <Arg1><Span><Text>Diğer yarısı duvara dönüktür</Text><BeginOffset>89</BeginOffset><EndOffset>117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse onun kartpostalını basmaz</Text><BeginOffset>121</BeginOffset><EndOffset>152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Diğer yarısı duvara dönüktür ve kimse onun kartpostalını basmaz</Text><BeginOffset>89</BeginOffset><EndOffset>152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o diğer yarıyı inceleyen bir sanat tarihçisiyim</Text><BeginOffset>154</BeginOffset><EndOffset>205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ben o diğer yarıyı inceleyen bir sanat tarihçisiyim</Text><BeginOffset>154</BeginOffset><EndOffset>205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün sizi, resimleri ters çevirmenin onlara bakmak kadar heyecan verici olduğuna ikna etmeye çalışacağım</Text><BeginOffset>207</BeginOffset><EndOffset>312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün sizi, resimleri ters çevirmenin onlara bakmak kadar heyecan verici olduğuna ikna etmeye çalışacağım</Text><BeginOffset>207</BeginOffset><EndOffset>312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, on yedinci yüzyılın ortalarından kalma, bir tepsi büyüklüğünde küçük bir natürmort</Text><BeginOffset>314</BeginOffset><EndOffset>400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, on yedinci yüzyılın ortalarından kalma, bir tepsi büyüklüğünde küçük bir natürmort</Text><BeginOffset>314</BeginOffset><EndOffset>400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir limon, bir bıçak ve yarım bir bardak şarap görüyorsunuz</Text><BeginOffset>402</BeginOffset><EndOffset>461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir limon, bir bıçak ve yarım bir bardak şarap görüyorsunuz</Text><BeginOffset>402</BeginOffset><EndOffset>461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ressamı bilinmediği için altmış yıl boyunca bizim depomuzda durdu</Text><BeginOffset>463</BeginOffset><EndOffset>528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>483</BeginOffset><EndOffset>487</EndOffset></Span></Conn>
    <Arg1><Span><Text>altmış yıl boyunca bizim depomuzda durdu</Text><BeginOffset>488</BeginOffset><EndOffset>528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ressamı bilinmediği</Text><BeginOffset>463</BeginOffset><EndOffset>482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ressamı bilinmediği için altmış yıl boyunca bizim depomuzda durdu</Text><BeginOffset>463</BeginOffset><EndOffset>528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güzel bir resim, ama dürüst olalım, Avrupa'da bundan binlerce var</Text><BeginOffset>530</BeginOffset><EndOffset>595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>547</BeginOffset><EndOffset>550</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güzel bir resim</Text><BeginOffset>530</BeginOffset><EndOffset>545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dürüst olalım, Avrupa'da bundan binlerce var</Text><BeginOffset>551</BeginOffset><EndOffset>595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>597</BeginOffset><EndOffset>599</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, on yedinci yüzyılın ortalarından kalma, bir tepsi büyüklüğünde küçük bir natürmort. Bir limon, bir bıçak ve yarım bir bardak şarap görüyorsunuz. Ressamı bilinmediği için altmış yıl boyunca bizim depomuzda durdu. Güzel bir resim, ama dürüst olalım, Avrupa'da bundan binlerce var</Text><BeginOffset>314</BeginOffset><EndOffset>595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte arkası</Text><BeginOffset>600</BeginOffset><EndOffset>611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve işte arkası</Text><BeginOffset>597</BeginOffset><EndOffset>611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada iki mühür, bir tebeşir numarası, üç etiket ve bir yanık izi var</Text><BeginOffset>613</BeginOffset><EndOffset>683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Burada iki mühür, bir tebeşir numarası, üç etiket ve bir yanık izi var</Text><BeginOffset>613</BeginOffset><EndOffset>683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir pasaportun sınırlarda damga topladığı gibi, bir tablo da girdiği her evden bir iz toplar</Text><BeginOffset>685</BeginOffset><EndOffset>777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>727</BeginOffset><EndOffset>731</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir tablo da girdiği her evden bir iz toplar</Text><BeginOffset>733</BeginOffset><EndOffset>777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir pasaportun sınırlarda damga topladığı</Text><BeginOffset>685</BeginOffset><EndOffset>726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir pasaportun sınırlarda damga topladığı gibi, bir tablo da girdiği her evden bir iz toplar</Text><BeginOffset>685</BeginOffset><EndOffset>777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim çalışma odam müzenin ikinci bodrum katında, kazan dairesi ile kayıp şemsiyelerin saklandığı dolabın arasında</Text><BeginOffset>779</BeginOffset><EndOffset>893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Benim çalışma odam müzenin ikinci bodrum katında, kazan dairesi ile kayıp şemsiyelerin saklandığı dolabın arasında</Text><BeginOffset>779</BeginOffset><EndOffset>893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pencere yok, ziyaretçi yok, hediyelik eşya dükkânı yok</Text><BeginOffset>895</BeginOffset><EndOffset>949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Pencere yok, ziyaretçi yok, hediyelik eşya dükkânı yok</Text><BeginOffset>895</BeginOffset><EndOffset>949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aletlerim oldukça basit: bir büyüteç, bir morötesi lamba, pamuk eldivenler ve yaklaşık dört yüz tane eski müzayede kataloğu</Text><BeginOffset>951</BeginOffset><EndOffset>1074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aletlerim oldukça basit: bir büyüteç, bir morötesi lamba, pamuk eldivenler ve yaklaşık dört yüz tane eski müzayede kataloğu</Text><BeginOffset>951</BeginOffset><EndOffset>1074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarıdaki meslektaşlarım ışık, kompozisyon ve insan ruhunun derinlikleri hakkında konuşuyorlar</Text><BeginOffset>1076</BeginOffset><EndOffset>1171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Yukarıdaki meslektaşlarım ışık, kompozisyon ve insan ruhunun derinlikleri hakkında konuşuyorlar</Text><BeginOffset>1076</BeginOffset><EndOffset>1171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben günlerimi çivilerin şekli ve farklı ülkelerde kullanılan tutkalların kokusu hakkında düşünmekle geçiriyorum</Text><BeginOffset>1173</BeginOffset><EndOffset>1284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben günlerimi çivilerin şekli ve farklı ülkelerde kullanılan tutkalların kokusu hakkında düşünmekle geçiriyorum</Text><BeginOffset>1173</BeginOffset><EndOffset>1284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, kokteyl partilerinde sizi çok popüler yapan bir uzmanlık değil</Text><BeginOffset>1286</BeginOffset><EndOffset>1352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1354</BeginOffset><EndOffset>1357</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, kokteyl partilerinde sizi çok popüler yapan bir uzmanlık değil</Text><BeginOffset>1286</BeginOffset><EndOffset>1352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size bir nesnenin dört yüz yıl boyunca nerede uyuduğunu, kimin tarafından sevildiğini ve kimin borçlarına karşılık satıldığını söyleme gücü veriyor</Text><BeginOffset>1358</BeginOffset><EndOffset>1505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1444</BeginOffset><EndOffset>1446</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimin tarafından sevildiğini</Text><BeginOffset>1415</BeginOffset><EndOffset>1443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimin borçlarına karşılık satıldığını</Text><BeginOffset>1447</BeginOffset><EndOffset>1484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama size bir nesnenin dört yüz yıl boyunca nerede uyuduğunu, kimin tarafından sevildiğini ve kimin borçlarına karşılık satıldığını söyleme gücü veriyor</Text><BeginOffset>1354</BeginOffset><EndOffset>1505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun nasıl işlediğini bizim limonumuzun üzerinde adım adım görebiliriz</Text><BeginOffset>1507</BeginOffset><EndOffset>1578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun nasıl işlediğini bizim limonumuzun üzerinde adım adım görebiliriz</Text><BeginOffset>1507</BeginOffset><EndOffset>1578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ahşapla başlayalım</Text><BeginOffset>1580</BeginOffset><EndOffset>1598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ahşapla başlayalım</Text><BeginOffset>1580</BeginOffset><EndOffset>1598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir meşe panel ve biz kenarındaki halkaları sayarak ağacın ne zaman kesildiğini söyleyebiliyoruz</Text><BeginOffset>1600</BeginOffset><EndOffset>1699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1618</BeginOffset><EndOffset>1620</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir meşe panel</Text><BeginOffset>1600</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz kenarındaki halkaları sayarak ağacın ne zaman kesildiğini söyleyebiliyoruz</Text><BeginOffset>1621</BeginOffset><EndOffset>1699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sayarak</Text><BeginOffset>1647</BeginOffset><EndOffset>1654</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağacın ne zaman kesildiğini söyleyebiliyoruz</Text><BeginOffset>1655</BeginOffset><EndOffset>1699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kenarındaki halkaları sayarak</Text><BeginOffset>1625</BeginOffset><EndOffset>1654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve biz kenarındaki halkaları sayarak ağacın ne zaman kesildiğini söyleyebiliyoruz</Text><BeginOffset>1618</BeginOffset><EndOffset>1699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yağışlı yıllar geniş halkalar bırakır, kurak yıllar dar halkalar</Text><BeginOffset>1701</BeginOffset><EndOffset>1765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Yağışlı yıllar geniş halkalar bırakır</Text><BeginOffset>1701</BeginOffset><EndOffset>1738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurak yıllar dar halkalar</Text><BeginOffset>1740</BeginOffset><EndOffset>1765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu şekilde</Text><BeginOffset>1767</BeginOffset><EndOffset>1777</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yağışlı yıllar geniş halkalar bırakır, kurak yıllar dar halkalar</Text><BeginOffset>1701</BeginOffset><EndOffset>1765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her ağaç kendi barkodunu oluşturur</Text><BeginOffset>1778</BeginOffset><EndOffset>1812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu şekilde her ağaç kendi barkodunu oluşturur</Text><BeginOffset>1767</BeginOffset><EndOffset>1812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim barkodumuzu veri tabanına girdiğimde bilgisayar bana beklemediğim bir şey söyledi</Text><BeginOffset>1814</BeginOffset><EndOffset>1901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girdiğimde</Text><BeginOffset>1846</BeginOffset><EndOffset>1856</EndOffset></Span></Conn>
    <Arg1><Span><Text>bilgisayar bana beklemediğim bir şey söyledi</Text><BeginOffset>1857</BeginOffset><EndOffset>1901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim barkodumuzu veri tabanına girdiğimde</Text><BeginOffset>1814</BeginOffset><EndOffset>1856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bilgisayar bana beklemediğim bir şey söyledi</Text><BeginOffset>1857</BeginOffset><EndOffset>1901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı ağaçtan kesilmiş ikinci bir panel vardı</Text><BeginOffset>1903</BeginOffset><EndOffset>1947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>aynı ağaçtan kesilmiş ikinci bir panel vardı</Text><BeginOffset>1903</BeginOffset><EndOffset>1947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bin kilometre ötede, küçük bir kasaba müzesinde asılıydı</Text><BeginOffset>1949</BeginOffset><EndOffset>2005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2007</BeginOffset><EndOffset>2009</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bin kilometre ötede, küçük bir kasaba müzesinde asılıydı</Text><BeginOffset>1949</BeginOffset><EndOffset>2005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o imzalıydı</Text><BeginOffset>2010</BeginOffset><EndOffset>2021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve o imzalıydı</Text><BeginOffset>2007</BeginOffset><EndOffset>2021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İmza, adını daha önce hiç duymadığım bir kadına aitti</Text><BeginOffset>2023</BeginOffset><EndOffset>2076</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İmza, adını daha önce hiç duymadığım bir kadına aitti</Text><BeginOffset>2023</BeginOffset><EndOffset>2076</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu neden hiç duymamıştım</Text><BeginOffset>2078</BeginOffset><EndOffset>2103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2082</BeginOffset><EndOffset>2087</EndOffset></Span></Conn>
    <Arg1><Span><Text>Loncaya kabul edilmemişti ve resimlerinin çoğu kocasının adıyla satılmıştı</Text><BeginOffset>2105</BeginOffset><EndOffset>2179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu neden hiç duymamıştım</Text><BeginOffset>2078</BeginOffset><EndOffset>2103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2131</BeginOffset><EndOffset>2133</EndOffset></Span></Conn>
    <Arg1><Span><Text>Loncaya kabul edilmemişti</Text><BeginOffset>2105</BeginOffset><EndOffset>2130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>resimlerinin çoğu kocasının adıyla satılmıştı</Text><BeginOffset>2134</BeginOffset><EndOffset>2179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve resimlerinin çoğu kocasının adıyla satılmıştı</Text><BeginOffset>2131</BeginOffset><EndOffset>2179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tüccarlar daha iyi bir fiyat almak için kadınların imzalarını kazıyor veya üzerlerini boyuyorlardı</Text><BeginOffset>2181</BeginOffset><EndOffset>2279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2216</BeginOffset><EndOffset>2220</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların imzalarını kazıyor veya üzerlerini boyuyorlardı</Text><BeginOffset>2221</BeginOffset><EndOffset>2279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha iyi bir fiyat almak</Text><BeginOffset>2191</BeginOffset><EndOffset>2215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2251</BeginOffset><EndOffset>2255</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların imzalarını kazıyor</Text><BeginOffset>2221</BeginOffset><EndOffset>2250</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzerlerini boyuyorlardı</Text><BeginOffset>2256</BeginOffset><EndOffset>2279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>2281</BeginOffset><EndOffset>2293</EndOffset></Span></Conn>
    <Arg1><Span><Text>Loncaya kabul edilmemişti ve resimlerinin çoğu kocasının adıyla satılmıştı. Tüccarlar daha iyi bir fiyat almak için kadınların imzalarını kazıyor veya üzerlerini boyuyorlardı</Text><BeginOffset>2105</BeginOffset><EndOffset>2279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün bir kariyer kayıtlardan silinmişti</Text><BeginOffset>2294</BeginOffset><EndOffset>2334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2336</BeginOffset><EndOffset>2341</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç olarak bütün bir kariyer kayıtlardan silinmişti</Text><BeginOffset>2281</BeginOffset><EndOffset>2334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse arka tarafı temizlemeyi düşünmemişti</Text><BeginOffset>2342</BeginOffset><EndOffset>2384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2386</BeginOffset><EndOffset>2391</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak kimse arka tarafı temizlemeyi düşünmemişti</Text><BeginOffset>2336</BeginOffset><EndOffset>2384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oraya kimse bakmıyordu</Text><BeginOffset>2392</BeginOffset><EndOffset>2414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ancak kimse arka tarafı temizlemeyi düşünmemişti, çünkü oraya kimse bakmıyordu</Text><BeginOffset>2336</BeginOffset><EndOffset>2414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arka yüzler bize her zaman mutlu hikâyeler anlatmaz</Text><BeginOffset>2416</BeginOffset><EndOffset>2467</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2469</BeginOffset><EndOffset>2476</EndOffset></Span></Conn>
    <Arg1><Span><Text>Arka yüzler bize her zaman mutlu hikâyeler anlatmaz</Text><BeginOffset>2416</BeginOffset><EndOffset>2467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sol alt köşedeki şu yırtık etikete bakın</Text><BeginOffset>2477</BeginOffset><EndOffset>2517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Örneğin sol alt köşedeki şu yırtık etikete bakın</Text><BeginOffset>2469</BeginOffset><EndOffset>2517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, 1941 yılında bir nakliye şirketi tarafından yapıştırılmış</Text><BeginOffset>2519</BeginOffset><EndOffset>2580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, 1941 yılında bir nakliye şirketi tarafından yapıştırılmış</Text><BeginOffset>2519</BeginOffset><EndOffset>2580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Numarayı arşivlerde takip edince kendimi bir dairenin eşya listesinin önünde buldum</Text><BeginOffset>2582</BeginOffset><EndOffset>2665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>edince</Text><BeginOffset>2608</BeginOffset><EndOffset>2614</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendimi bir dairenin eşya listesinin önünde buldum</Text><BeginOffset>2615</BeginOffset><EndOffset>2665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Numarayı arşivlerde takip edince</Text><BeginOffset>2582</BeginOffset><EndOffset>2614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>kendimi bir dairenin eşya listesinin önünde buldum</Text><BeginOffset>2615</BeginOffset><EndOffset>2665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>listede altı sandalye, bir piyano, bir çocuk yatağı ve "limonlu resim" yazıyordu</Text><BeginOffset>2667</BeginOffset><EndOffset>2747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>kendimi bir dairenin eşya listesinin önünde buldum: listede altı sandalye, bir piyano, bir çocuk yatağı ve "limonlu resim" yazıyordu</Text><BeginOffset>2615</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O dairede yaşayan aile bir gecede kaçmak zorunda kalmıştı</Text><BeginOffset>2749</BeginOffset><EndOffset>2806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyordu</Text><BeginOffset>2849</BeginOffset><EndOffset>2867</EndOffset></Span></Conn>
    <Arg1><Span><Text>O dairede yaşayan aile bir gecede kaçmak zorunda kalmıştı</Text><BeginOffset>2749</BeginOffset><EndOffset>2806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da tablonun aslında bize ait olmadığı anlamına geliyordu</Text><BeginOffset>2808</BeginOffset><EndOffset>2867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu da tablonun aslında bize ait olmadığı anlamına geliyordu</Text><BeginOffset>2808</BeginOffset><EndOffset>2867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hafta pek uyumadığımı itiraf etmeliyim</Text><BeginOffset>2869</BeginOffset><EndOffset>2909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>O hafta pek uyumadığımı itiraf etmeliyim</Text><BeginOffset>2869</BeginOffset><EndOffset>2909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kariyerimin en büyük keşfini kutluyor, bir yandan da onu kaybedeceğimi biliyordum</Text><BeginOffset>2911</BeginOffset><EndOffset>2992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bir yandan da</Text><BeginOffset>2950</BeginOffset><EndOffset>2963</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kariyerimin en büyük keşfini kutluyor</Text><BeginOffset>2911</BeginOffset><EndOffset>2948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu kaybedeceğimi biliyordum</Text><BeginOffset>2964</BeginOffset><EndOffset>2992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>bir yandan da onu kaybedeceğimi biliyordum</Text><BeginOffset>2950</BeginOffset><EndOffset>2992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sessiz kalsaydım, muhtemelen hiç kimse öğrenmeyecekti</Text><BeginOffset>2994</BeginOffset><EndOffset>3052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalsaydım</Text><BeginOffset>3006</BeginOffset><EndOffset>3015</EndOffset></Span></Conn>
    <Arg1><Span><Text>muhtemelen hiç kimse öğrenmeyecekti</Text><BeginOffset>3017</BeginOffset><EndOffset>3052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sessiz kalsaydım</Text><BeginOffset>2994</BeginOffset><EndOffset>3015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3054</BeginOffset><EndOffset>3057</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer sessiz kalsaydım, muhtemelen hiç kimse öğrenmeyecekti</Text><BeginOffset>2994</BeginOffset><EndOffset>3052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir pazartesi sabahı müdürümün kapısını çalıp dosyayı masasına koydum</Text><BeginOffset>3058</BeginOffset><EndOffset>3127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çalıp</Text><BeginOffset>3098</BeginOffset><EndOffset>3103</EndOffset></Span></Conn>
    <Arg1><Span><Text>dosyayı masasına koydum</Text><BeginOffset>3104</BeginOffset><EndOffset>3127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama bir pazartesi sabahı müdürümün kapısını çalıp</Text><BeginOffset>3054</BeginOffset><EndOffset>3103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ama bir pazartesi sabahı müdürümün kapısını çalıp dosyayı masasına koydum</Text><BeginOffset>3054</BeginOffset><EndOffset>3127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hepsini okudu, gözlüğünü çıkardı ve "Torunları bulalım" dedi</Text><BeginOffset>3129</BeginOffset><EndOffset>3191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O hepsini okudu</Text><BeginOffset>3129</BeginOffset><EndOffset>3144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlüğünü çıkardı</Text><BeginOffset>3146</BeginOffset><EndOffset>3163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3164</BeginOffset><EndOffset>3166</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözlüğünü çıkardı</Text><BeginOffset>3146</BeginOffset><EndOffset>3163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Torunları bulalım" dedi</Text><BeginOffset>3168</BeginOffset><EndOffset>3191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve "Torunları bulalım" dedi</Text><BeginOffset>3164</BeginOffset><EndOffset>3191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları bulmamız iki yıl sürdü</Text><BeginOffset>3204</BeginOffset><EndOffset>3233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onları bulmamız iki yıl sürdü</Text><BeginOffset>3204</BeginOffset><EndOffset>3233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraftaki hanımefendi seksen dört yaşında ve o çocuk yatağında uyuyan kişi</Text><BeginOffset>3235</BeginOffset><EndOffset>3315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3283</BeginOffset><EndOffset>3285</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu fotoğraftaki hanımefendi seksen dört yaşında</Text><BeginOffset>3235</BeginOffset><EndOffset>3282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o çocuk yatağında uyuyan kişi</Text><BeginOffset>3286</BeginOffset><EndOffset>3315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraftaki hanımefendi seksen dört yaşında ve o çocuk yatağında uyuyan kişi</Text><BeginOffset>3235</BeginOffset><EndOffset>3315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmi kutusundan çıkardığımız zaman limona hiç bakmadı</Text><BeginOffset>3317</BeginOffset><EndOffset>3371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3347</BeginOffset><EndOffset>3352</EndOffset></Span></Conn>
    <Arg1><Span><Text>limona hiç bakmadı</Text><BeginOffset>3353</BeginOffset><EndOffset>3371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmi kutusundan çıkardığımız</Text><BeginOffset>3317</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>3373</BeginOffset><EndOffset>3385</EndOffset></Span></Conn>
    <Arg1><Span><Text>limona hiç bakmadı</Text><BeginOffset>3353</BeginOffset><EndOffset>3371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu ters çevirdi ve parmağını yanık izinin üzerine koydu</Text><BeginOffset>3386</BeginOffset><EndOffset>3442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3403</BeginOffset><EndOffset>3405</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine onu ters çevirdi</Text><BeginOffset>3373</BeginOffset><EndOffset>3402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parmağını yanık izinin üzerine koydu</Text><BeginOffset>3406</BeginOffset><EndOffset>3442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve parmağını yanık izinin üzerine koydu</Text><BeginOffset>3403</BeginOffset><EndOffset>3442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağabeyi bir mumla oynarken yapmış onu</Text><BeginOffset>3444</BeginOffset><EndOffset>3481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>oynarken</Text><BeginOffset>3462</BeginOffset><EndOffset>3470</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapmış onu</Text><BeginOffset>3471</BeginOffset><EndOffset>3481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağabeyi bir mumla oynarken</Text><BeginOffset>3444</BeginOffset><EndOffset>3470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ağabeyi bir mumla oynarken yapmış onu</Text><BeginOffset>3444</BeginOffset><EndOffset>3481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkisi de ceza almış</Text><BeginOffset>3483</BeginOffset><EndOffset>3502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ağabeyi bir mumla oynarken yapmış onu. İkisi de ceza almış</Text><BeginOffset>3444</BeginOffset><EndOffset>3502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o izi aylarca mikroskop altında incelemiş ve hakkında on iki sayfalık, tamamen yanlış bir teori yazmıştım</Text><BeginOffset>3504</BeginOffset><EndOffset>3613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3550</BeginOffset><EndOffset>3552</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben o izi aylarca mikroskop altında incelemiş</Text><BeginOffset>3504</BeginOffset><EndOffset>3549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hakkında on iki sayfalık, tamamen yanlış bir teori yazmıştım</Text><BeginOffset>3553</BeginOffset><EndOffset>3613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben o izi aylarca mikroskop altında incelemiş ve hakkında on iki sayfalık, tamamen yanlış bir teori yazmıştım</Text><BeginOffset>3504</BeginOffset><EndOffset>3613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden bir tablonun, ressam fırçayı bırakınca bittiğini düşünürdüm</Text><BeginOffset>3628</BeginOffset><EndOffset>3695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bırakınca</Text><BeginOffset>3665</BeginOffset><EndOffset>3674</EndOffset></Span></Conn>
    <Arg1><Span><Text>bittiğini düşünürdüm</Text><BeginOffset>3675</BeginOffset><EndOffset>3695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ressam fırçayı bırakınca</Text><BeginOffset>3650</BeginOffset><EndOffset>3674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3697</BeginOffset><EndOffset>3702</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden bir tablonun, ressam fırçayı bırakınca bittiğini düşünürdüm</Text><BeginOffset>3628</BeginOffset><EndOffset>3695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun o anda başladığını düşünüyorum</Text><BeginOffset>3703</BeginOffset><EndOffset>3738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi onun o anda başladığını düşünüyorum</Text><BeginOffset>3697</BeginOffset><EndOffset>3738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ön yüz bize bir insanın ne gördüğünü anlatır; arka yüz ise ondan sonra gelen herkesin ne yaptığını</Text><BeginOffset>3740</BeginOffset><EndOffset>3838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3795</BeginOffset><EndOffset>3798</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ön yüz bize bir insanın ne gördüğünü anlatır</Text><BeginOffset>3740</BeginOffset><EndOffset>3784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arka yüz</Text><BeginOffset>3786</BeginOffset><EndOffset>3794</EndOffset></Span><Span><Text>ondan sonra gelen herkesin ne yaptığını</Text><BeginOffset>3799</BeginOffset><EndOffset>3838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>3840</BeginOffset><EndOffset>3849</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ön yüz bize bir insanın ne gördüğünü anlatır; arka yüz ise ondan sonra gelen herkesin ne yaptığını</Text><BeginOffset>3740</BeginOffset><EndOffset>3838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu akşam büyükannenizden kalan o çerçeveyi duvardan indirin ve çevirin</Text><BeginOffset>3850</BeginOffset><EndOffset>3920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3910</BeginOffset><EndOffset>3912</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden bu akşam büyükannenizden kalan o çerçeveyi duvardan indirin</Text><BeginOffset>3840</BeginOffset><EndOffset>3909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çevirin</Text><BeginOffset>3913</BeginOffset><EndOffset>3920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bu akşam büyükannenizden kalan o çerçeveyi duvardan indirin ve çevirin</Text><BeginOffset>3840</BeginOffset><EndOffset>3920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada sizi bekleyen biri olabilir</Text><BeginOffset>3922</BeginOffset><EndOffset>3955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orada sizi bekleyen biri olabilir</Text><BeginOffset>3922</BeginOffset><EndOffset>3955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3957</BeginOffset><EndOffset>3968</EndOffset></Span></Arg2>
  </Relation>
</Document>
