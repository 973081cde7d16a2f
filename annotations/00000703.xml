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
    <Arg2><Span><Text>Bu, on yedinci yüzyıldan kalma küçük bir natürmort</Text><BeginOffset>314</BeginOffset><EndOffset>364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, on yedinci yüzyıldan kalma küçük bir natürmort</Text><BeginOffset>314</BeginOffset><EndOffset>364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir limon, bir bıçak ve yarım bir bardak şarap görüyorsunuz</Text><BeginOffset>366</BeginOffset><EndOffset>425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir limon, bir bıçak ve yarım bir bardak şarap görüyorsunuz</Text><BeginOffset>366</BeginOffset><EndOffset>425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ressamı bilinmediği için altmış yıl boyunca bizim depomuzda durdu</Text><BeginOffset>427</BeginOffset><EndOffset>492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>447</BeginOffset><EndOffset>451</EndOffset></Span></Conn>
    <Arg1><Span><Text>altmış yıl boyunca bizim depomuzda durdu</Text><BeginOffset>452</BeginOffset><EndOffset>492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ressamı bilinmediği</Text><BeginOffset>427</BeginOffset><EndOffset>446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ressamı bilinmediği için altmış yıl boyunca bizim depomuzda durdu</Text><BeginOffset>427</BeginOffset><EndOffset>492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güzel bir resim, ama dürüst olalım, Avrupa'da bundan binlerce var</Text><BeginOffset>494</BeginOffset><EndOffset>559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>511</BeginOffset><EndOffset>514</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güzel bir resim</Text><BeginOffset>494</BeginOffset><EndOffset>509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dürüst olalım, Avrupa'da bundan binlerce var</Text><BeginOffset>515</BeginOffset><EndOffset>559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>561</BeginOffset><EndOffset>563</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, on yedinci yüzyıldan kalma küçük bir natürmort. Bir limon, bir bıçak ve yarım bir bardak şarap görüyorsunuz. Ressamı bilinmediği için altmış yıl boyunca bizim depomuzda durdu. Güzel bir resim, ama dürüst olalım, Avrupa'da bundan binlerce var</Text><BeginOffset>314</BeginOffset><EndOffset>559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte arkası</Text><BeginOffset>564</BeginOffset><EndOffset>575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve işte arkası</Text><BeginOffset>561</BeginOffset><EndOffset>575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada iki mühür, bir tebeşir numarası, üç etiket ve bir yanık izi var</Text><BeginOffset>577</BeginOffset><EndOffset>647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Burada iki mühür, bir tebeşir numarası, üç etiket ve bir yanık izi var</Text><BeginOffset>577</BeginOffset><EndOffset>647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir pasaportun sınırlarda damga topladığı gibi, bir tablo da girdiği her evden bir iz toplar</Text><BeginOffset>649</BeginOffset><EndOffset>741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>691</BeginOffset><EndOffset>695</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir tablo da girdiği her evden bir iz toplar</Text><BeginOffset>697</BeginOffset><EndOffset>741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir pasaportun sınırlarda damga topladığı</Text><BeginOffset>649</BeginOffset><EndOffset>690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir pasaportun sınırlarda damga topladığı gibi, bir tablo da girdiği her evden bir iz toplar</Text><BeginOffset>649</BeginOffset><EndOffset>741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim çalışma odam müzenin ikinci bodrum katında, kazan dairesi ile kayıp şemsiyelerin saklandığı dolabın arasında</Text><BeginOffset>743</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Benim çalışma odam müzenin ikinci bodrum katında, kazan dairesi ile kayıp şemsiyelerin saklandığı dolabın arasında</Text><BeginOffset>743</BeginOffset><EndOffset>857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pencere yok, ziyaretçi yok, hediyelik eşya dükkânı yok</Text><BeginOffset>859</BeginOffset><EndOffset>913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Pencere yok, ziyaretçi yok, hediyelik eşya dükkânı yok</Text><BeginOffset>859</BeginOffset><EndOffset>913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aletlerim oldukça basit: bir büyüteç, bir morötesi lamba, pamuk eldivenler ve yaklaşık dört yüz tane eski müzayede kataloğu</Text><BeginOffset>915</BeginOffset><EndOffset>1038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aletlerim oldukça basit: bir büyüteç, bir morötesi lamba, pamuk eldivenler ve yaklaşık dört yüz tane eski müzayede kataloğu</Text><BeginOffset>915</BeginOffset><EndOffset>1038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarıdaki meslektaşlarım ışık, kompozisyon ve insan ruhunun derinlikleri hakkında konuşuyorlar</Text><BeginOffset>1040</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Yukarıdaki meslektaşlarım ışık, kompozisyon ve insan ruhunun derinlikleri hakkında konuşuyorlar</Text><BeginOffset>1040</BeginOffset><EndOffset>1135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben günlerimi çivilerin şekli ve farklı ülkelerde kullanılan tutkalların kokusu hakkında düşünmekle geçiriyorum</Text><BeginOffset>1137</BeginOffset><EndOffset>1248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben günlerimi çivilerin şekli ve farklı ülkelerde kullanılan tutkalların kokusu hakkında düşünmekle geçiriyorum</Text><BeginOffset>1137</BeginOffset><EndOffset>1248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, kokteyl partilerinde sizi çok popüler yapan bir uzmanlık değil</Text><BeginOffset>1250</BeginOffset><EndOffset>1316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1318</BeginOffset><EndOffset>1321</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, kokteyl partilerinde sizi çok popüler yapan bir uzmanlık değil</Text><BeginOffset>1250</BeginOffset><EndOffset>1316</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size bir nesnenin dört yüz yıl boyunca nerede uyuduğunu, kimin tarafından sevildiğini ve kimin borçlarına karşılık satıldığını söyleme gücü veriyor</Text><BeginOffset>1322</BeginOffset><EndOffset>1469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1408</BeginOffset><EndOffset>1410</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama size bir nesnenin dört yüz yıl boyunca nerede uyuduğunu, kimin tarafından sevildiğini</Text><BeginOffset>1318</BeginOffset><EndOffset>1407</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimin borçlarına karşılık satıldığını söyleme gücü veriyor</Text><BeginOffset>1411</BeginOffset><EndOffset>1469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama size bir nesnenin dört yüz yıl boyunca nerede uyuduğunu, kimin tarafından sevildiğini ve kimin borçlarına karşılık satıldığını söyleme gücü veriyor</Text><BeginOffset>1318</BeginOffset><EndOffset>1469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun nasıl işlediğini bizim limonumuzun üzerinde adım adım görebiliriz</Text><BeginOffset>1471</BeginOffset><EndOffset>1542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun nasıl işlediğini bizim limonumuzun üzerinde adım adım görebiliriz</Text><BeginOffset>1471</BeginOffset><EndOffset>1542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ahşapla başlayalım</Text><BeginOffset>1544</BeginOffset><EndOffset>1562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ahşapla başlayalım</Text><BeginOffset>1544</BeginOffset><EndOffset>1562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir meşe panel ve biz kenarındaki halkaları sayarak ağacın ne zaman kesildiğini söyleyebiliyoruz</Text><BeginOffset>1564</BeginOffset><EndOffset>1663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1582</BeginOffset><EndOffset>1584</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir meşe panel</Text><BeginOffset>1564</BeginOffset><EndOffset>1581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz kenarındaki halkaları sayarak ağacın ne zaman kesildiğini söyleyebiliyoruz</Text><BeginOffset>1585</BeginOffset><EndOffset>1663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sayarak</Text><BeginOffset>1611</BeginOffset><EndOffset>1618</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağacın ne zaman kesildiğini söyleyebiliyoruz</Text><BeginOffset>1619</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve biz kenarındaki halkaları sayarak</Text><BeginOffset>1582</BeginOffset><EndOffset>1618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve biz kenarındaki halkaları sayarak ağacın ne zaman kesildiğini söyleyebiliyoruz</Text><BeginOffset>1582</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yağışlı yıllar geniş halkalar bırakır, kurak yıllar dar halkalar</Text><BeginOffset>1665</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Yağışlı yıllar geniş halkalar bırakır</Text><BeginOffset>1665</BeginOffset><EndOffset>1702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurak yıllar dar halkalar</Text><BeginOffset>1704</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu şekilde</Text><BeginOffset>1731</BeginOffset><EndOffset>1741</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yağışlı yıllar geniş halkalar bırakır, kurak yıllar dar halkalar</Text><BeginOffset>1665</BeginOffset><EndOffset>1729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her ağaç kendi barkodunu oluşturur</Text><BeginOffset>1742</BeginOffset><EndOffset>1776</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu şekilde her ağaç kendi barkodunu oluşturur</Text><BeginOffset>1731</BeginOffset><EndOffset>1776</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim barkodumuzu veri tabanına girdiğimde bilgisayar bana beklemediğim bir şey söyledi</Text><BeginOffset>1778</BeginOffset><EndOffset>1865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girdiğimde</Text><BeginOffset>1810</BeginOffset><EndOffset>1820</EndOffset></Span></Conn>
    <Arg1><Span><Text>bilgisayar bana beklemediğim bir şey söyledi</Text><BeginOffset>1821</BeginOffset><EndOffset>1865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim barkodumuzu veri tabanına girdiğimde</Text><BeginOffset>1778</BeginOffset><EndOffset>1820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bilgisayar bana beklemediğim bir şey söyledi</Text><BeginOffset>1821</BeginOffset><EndOffset>1865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı ağaçtan kesilmiş ikinci bir panel vardı</Text><BeginOffset>1867</BeginOffset><EndOffset>1911</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>aynı ağaçtan kesilmiş ikinci bir panel vardı</Text><BeginOffset>1867</BeginOffset><EndOffset>1911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bin kilometre ötede, küçük bir kasaba müzesinde asılıydı</Text><BeginOffset>1913</BeginOffset><EndOffset>1969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1971</BeginOffset><EndOffset>1973</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bin kilometre ötede, küçük bir kasaba müzesinde asılıydı</Text><BeginOffset>1913</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o imzalıydı</Text><BeginOffset>1974</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve o imzalıydı</Text><BeginOffset>1971</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İmza, adını daha önce hiç duymadığım bir kadına aitti</Text><BeginOffset>1987</BeginOffset><EndOffset>2040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İmza, adını daha önce hiç duymadığım bir kadına aitti</Text><BeginOffset>1987</BeginOffset><EndOffset>2040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu neden hiç duymamıştım</Text><BeginOffset>2042</BeginOffset><EndOffset>2067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2046</BeginOffset><EndOffset>2051</EndOffset></Span></Conn>
    <Arg1><Span><Text>Loncaya kabul edilmemişti ve resimlerinin çoğu kocasının adıyla satılmıştı</Text><BeginOffset>2069</BeginOffset><EndOffset>2143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu neden hiç duymamıştım</Text><BeginOffset>2042</BeginOffset><EndOffset>2067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2095</BeginOffset><EndOffset>2097</EndOffset></Span></Conn>
    <Arg1><Span><Text>Loncaya kabul edilmemişti</Text><BeginOffset>2069</BeginOffset><EndOffset>2094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>resimlerinin çoğu kocasının adıyla satılmıştı</Text><BeginOffset>2098</BeginOffset><EndOffset>2143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve resimlerinin çoğu kocasının adıyla satılmıştı</Text><BeginOffset>2095</BeginOffset><EndOffset>2143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tüccarlar daha iyi bir fiyat almak için kadınların imzalarını kazıyor veya üzerlerini boyuyorlardı</Text><BeginOffset>2145</BeginOffset><EndOffset>2243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2180</BeginOffset><EndOffset>2184</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların imzalarını kazıyor veya üzerlerini boyuyorlardı</Text><BeginOffset>2185</BeginOffset><EndOffset>2243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tüccarlar daha iyi bir fiyat almak</Text><BeginOffset>2145</BeginOffset><EndOffset>2179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2215</BeginOffset><EndOffset>2219</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların imzalarını kazıyor</Text><BeginOffset>2185</BeginOffset><EndOffset>2214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzerlerini boyuyorlardı</Text><BeginOffset>2220</BeginOffset><EndOffset>2243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>2245</BeginOffset><EndOffset>2257</EndOffset></Span></Conn>
    <Arg1><Span><Text>Loncaya kabul edilmemişti ve resimlerinin çoğu kocasının adıyla satılmıştı. Tüccarlar daha iyi bir fiyat almak için kadınların imzalarını kazıyor veya üzerlerini boyuyorlardı</Text><BeginOffset>2069</BeginOffset><EndOffset>2243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün bir kariyer kayıtlardan silinmişti</Text><BeginOffset>2258</BeginOffset><EndOffset>2298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2300</BeginOffset><EndOffset>2305</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç olarak bütün bir kariyer kayıtlardan silinmişti</Text><BeginOffset>2245</BeginOffset><EndOffset>2298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse arka tarafı temizlemeyi düşünmemişti</Text><BeginOffset>2306</BeginOffset><EndOffset>2348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2350</BeginOffset><EndOffset>2355</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak kimse arka tarafı temizlemeyi düşünmemişti</Text><BeginOffset>2300</BeginOffset><EndOffset>2348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oraya kimse bakmıyordu</Text><BeginOffset>2356</BeginOffset><EndOffset>2378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ancak kimse arka tarafı temizlemeyi düşünmemişti, çünkü oraya kimse bakmıyordu</Text><BeginOffset>2300</BeginOffset><EndOffset>2378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arka yüzler bize her zaman mutlu hikâyeler anlatmaz</Text><BeginOffset>2380</BeginOffset><EndOffset>2431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2433</BeginOffset><EndOffset>2440</EndOffset></Span></Conn>
    <Arg1><Span><Text>Arka yüzler bize her zaman mutlu hikâyeler anlatmaz</Text><BeginOffset>2380</BeginOffset><EndOffset>2431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sol alt köşedeki şu yırtık etikete bakın</Text><BeginOffset>2441</BeginOffset><EndOffset>2481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Örneğin sol alt köşedeki şu yırtık etikete bakın</Text><BeginOffset>2433</BeginOffset><EndOffset>2481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, 1941 yılında bir nakliye şirketi tarafından yapıştırılmış</Text><BeginOffset>2483</BeginOffset><EndOffset>2544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, 1941 yılında bir nakliye şirketi tarafından yapıştırılmış</Text><BeginOffset>2483</BeginOffset><EndOffset>2544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Numarayı arşivlerde takip edince kendimi bir dairenin eşya listesinin önünde buldum</Text><BeginOffset>2546</BeginOffset><EndOffset>2629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>edince</Text><BeginOffset>2572</BeginOffset><EndOffset>2578</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendimi bir dairenin eşya listesinin önünde buldum</Text><BeginOffset>2579</BeginOffset><EndOffset>2629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Numarayı arşivlerde takip edince</Text><BeginOffset>2546</BeginOffset><EndOffset>2578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>kendimi bir dairenin eşya listesinin önünde buldum</Text><BeginOffset>2579</BeginOffset><EndOffset>2629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>listede altı sandalye, bir piyano, bir çocuk yatağı ve "limonlu resim" yazıyordu</Text><BeginOffset>2631</BeginOffset><EndOffset>2711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>kendimi bir dairenin eşya listesinin önünde buldum: listede altı sandalye, bir piyano, bir çocuk yatağı ve "limonlu resim" yazıyordu</Text><BeginOffset>2579</BeginOffset><EndOffset>2711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O dairede yaşayan aile bir gecede kaçmak zorunda kalmıştı</Text><BeginOffset>2713</BeginOffset><EndOffset>2770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyordu</Text><BeginOffset>2813</BeginOffset><EndOffset>2831</EndOffset></Span></Conn>
    <Arg1><Span><Text>O dairede yaşayan aile bir gecede kaçmak zorunda kalmıştı</Text><BeginOffset>2713</BeginOffset><EndOffset>2770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da tablonun aslında bize ait olmadığı anlamına geliyordu</Text><BeginOffset>2772</BeginOffset><EndOffset>2831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu da tablonun aslında bize ait olmadığı anlamına geliyordu</Text><BeginOffset>2772</BeginOffset><EndOffset>2831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hafta pek uyumadığımı itiraf etmeliyim</Text><BeginOffset>2833</BeginOffset><EndOffset>2873</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>O hafta pek uyumadığımı itiraf etmeliyim</Text><BeginOffset>2833</BeginOffset><EndOffset>2873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kariyerimin en büyük keşfini kutluyor, bir yandan da onu kaybedeceğimi biliyordum</Text><BeginOffset>2875</BeginOffset><EndOffset>2956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bir yandan da</Text><BeginOffset>2914</BeginOffset><EndOffset>2927</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kariyerimin en büyük keşfini kutluyor</Text><BeginOffset>2875</BeginOffset><EndOffset>2912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu kaybedeceğimi biliyordum</Text><BeginOffset>2928</BeginOffset><EndOffset>2956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>bir yandan da onu kaybedeceğimi biliyordum</Text><BeginOffset>2914</BeginOffset><EndOffset>2956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sessiz kalsaydım, muhtemelen hiç kimse öğrenmeyecekti</Text><BeginOffset>2958</BeginOffset><EndOffset>3016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalsaydım</Text><BeginOffset>2970</BeginOffset><EndOffset>2979</EndOffset></Span></Conn>
    <Arg1><Span><Text>muhtemelen hiç kimse öğrenmeyecekti</Text><BeginOffset>2981</BeginOffset><EndOffset>3016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sessiz kalsaydım</Text><BeginOffset>2958</BeginOffset><EndOffset>2979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3018</BeginOffset><EndOffset>3021</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer sessiz kalsaydım, muhtemelen hiç kimse öğrenmeyecekti</Text><BeginOffset>2958</BeginOffset><EndOffset>3016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir pazartesi sabahı müdürümün kapısını çalıp dosyayı masasına koydum</Text><BeginOffset>3022</BeginOffset><EndOffset>3091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çalıp</Text><BeginOffset>3062</BeginOffset><EndOffset>3067</EndOffset></Span></Conn>
    <Arg1><Span><Text>dosyayı masasına koydum</Text><BeginOffset>3068</BeginOffset><EndOffset>3091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama bir pazartesi sabahı müdürümün kapısını çalıp</Text><BeginOffset>3018</BeginOffset><EndOffset>3067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ama bir pazartesi sabahı müdürümün kapısını çalıp dosyayı masasına koydum</Text><BeginOffset>3018</BeginOffset><EndOffset>3091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hepsini okudu, gözlüğünü çıkardı ve "Torunları bulalım" dedi</Text><BeginOffset>3093</BeginOffset><EndOffset>3155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O hepsini okudu</Text><BeginOffset>3093</BeginOffset><EndOffset>3108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlüğünü çıkardı</Text><BeginOffset>3110</BeginOffset><EndOffset>3127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3128</BeginOffset><EndOffset>3130</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözlüğünü çıkardı</Text><BeginOffset>3110</BeginOffset><EndOffset>3127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Torunları bulalım" dedi</Text><BeginOffset>3132</BeginOffset><EndOffset>3155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve "Torunları bulalım" dedi</Text><BeginOffset>3128</BeginOffset><EndOffset>3155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları bulmamız iki yıl sürdü</Text><BeginOffset>3168</BeginOffset><EndOffset>3197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onları bulmamız iki yıl sürdü</Text><BeginOffset>3168</BeginOffset><EndOffset>3197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraftaki hanımefendi seksen dört yaşında ve o çocuk yatağında uyuyan kişi</Text><BeginOffset>3199</BeginOffset><EndOffset>3279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3247</BeginOffset><EndOffset>3249</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu fotoğraftaki hanımefendi seksen dört yaşında</Text><BeginOffset>3199</BeginOffset><EndOffset>3246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o çocuk yatağında uyuyan kişi</Text><BeginOffset>3250</BeginOffset><EndOffset>3279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraftaki hanımefendi seksen dört yaşında ve o çocuk yatağında uyuyan kişi</Text><BeginOffset>3199</BeginOffset><EndOffset>3279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmi kutusundan çıkardığımız zaman limona hiç bakmadı</Text><BeginOffset>3281</BeginOffset><EndOffset>3335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3311</BeginOffset><EndOffset>3316</EndOffset></Span></Conn>
    <Arg1><Span><Text>limona hiç bakmadı</Text><BeginOffset>3317</BeginOffset><EndOffset>3335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmi kutusundan çıkardığımız</Text><BeginOffset>3281</BeginOffset><EndOffset>3310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>3337</BeginOffset><EndOffset>3349</EndOffset></Span></Conn>
    <Arg1><Span><Text>limona hiç bakmadı</Text><BeginOffset>3317</BeginOffset><EndOffset>3335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu ters çevirdi ve parmağını yanık izinin üzerine koydu</Text><BeginOffset>3350</BeginOffset><EndOffset>3406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3367</BeginOffset><EndOffset>3369</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine onu ters çevirdi</Text><BeginOffset>3337</BeginOffset><EndOffset>3366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parmağını yanık izinin üzerine koydu</Text><BeginOffset>3370</BeginOffset><EndOffset>3406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve parmağını yanık izinin üzerine koydu</Text><BeginOffset>3367</BeginOffset><EndOffset>3406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağabeyi bir mumla oynarken yapmış onu</Text><BeginOffset>3408</BeginOffset><EndOffset>3445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>oynarken</Text><BeginOffset>3426</BeginOffset><EndOffset>3434</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapmış onu</Text><BeginOffset>3435</BeginOffset><EndOffset>3445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağabeyi bir mumla oynarken</Text><BeginOffset>3408</BeginOffset><EndOffset>3434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ağabeyi bir mumla oynarken yapmış onu</Text><BeginOffset>3408</BeginOffset><EndOffset>3445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkisi de ceza almış</Text><BeginOffset>3447</BeginOffset><EndOffset>3466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ağabeyi bir mumla oynarken yapmış onu. İkisi de ceza almış</Text><BeginOffset>3408</BeginOffset><EndOffset>3466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o izi aylarca mikroskop altında incelemiş ve hakkında on iki sayfalık, tamamen yanlış bir teori yazmıştım</Text><BeginOffset>3468</BeginOffset><EndOffset>3577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3514</BeginOffset><EndOffset>3516</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben o izi aylarca mikroskop altında incelemiş</Text><BeginOffset>3468</BeginOffset><EndOffset>3513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hakkında on iki sayfalık, tamamen yanlış bir teori yazmıştım</Text><BeginOffset>3517</BeginOffset><EndOffset>3577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben o izi aylarca mikroskop altında incelemiş ve hakkında on iki sayfalık, tamamen yanlış bir teori yazmıştım</Text><BeginOffset>3468</BeginOffset><EndOffset>3577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden bir tablonun, ressam fırçayı bırakınca bittiğini düşünürdüm</Text><BeginOffset>3592</BeginOffset><EndOffset>3659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bırakınca</Text><BeginOffset>3629</BeginOffset><EndOffset>3638</EndOffset></Span></Conn>
    <Arg1><Span><Text>bittiğini düşünürdüm</Text><BeginOffset>3639</BeginOffset><EndOffset>3659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden bir tablonun, ressam fırçayı bırakınca</Text><BeginOffset>3592</BeginOffset><EndOffset>3638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3661</BeginOffset><EndOffset>3666</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden bir tablonun, ressam fırçayı bırakınca bittiğini düşünürdüm</Text><BeginOffset>3592</BeginOffset><EndOffset>3659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun o anda başladığını düşünüyorum</Text><BeginOffset>3667</BeginOffset><EndOffset>3702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi onun o anda başladığını düşünüyorum</Text><BeginOffset>3661</BeginOffset><EndOffset>3702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ön yüz bize bir insanın ne gördüğünü anlatır; arka yüz ise ondan sonra gelen herkesin ne yaptığını</Text><BeginOffset>3704</BeginOffset><EndOffset>3802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3759</BeginOffset><EndOffset>3762</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ön yüz bize bir insanın ne gördüğünü anlatır</Text><BeginOffset>3704</BeginOffset><EndOffset>3748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arka yüz</Text><BeginOffset>3750</BeginOffset><EndOffset>3758</EndOffset></Span><Span><Text>ondan sonra gelen herkesin ne yaptığını</Text><BeginOffset>3763</BeginOffset><EndOffset>3802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>3804</BeginOffset><EndOffset>3813</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ön yüz bize bir insanın ne gördüğünü anlatır; arka yüz ise ondan sonra gelen herkesin ne yaptığını</Text><BeginOffset>3704</BeginOffset><EndOffset>3802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu akşam büyükannenizden kalan o çerçeveyi duvardan indirin ve çevirin</Text><BeginOffset>3814</BeginOffset><EndOffset>3884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3874</BeginOffset><EndOffset>3876</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden bu akşam büyükannenizden kalan o çerçeveyi duvardan indirin</Text><BeginOffset>3804</BeginOffset><EndOffset>3873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çevirin</Text><BeginOffset>3877</BeginOffset><EndOffset>3884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bu akşam büyükannenizden kalan o çerçeveyi duvardan indirin ve çevirin</Text><BeginOffset>3804</BeginOffset><EndOffset>3884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada sizi bekleyen biri olabilir</Text><BeginOffset>3886</BeginOffset><EndOffset>3919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orada sizi bekleyen biri olabilir</Text><BeginOffset>3886</BeginOffset><EndOffset>3919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3921</BeginOffset><EndOffset>3932</EndOffset></Span></Arg2>
  </Relation>
</Document>
