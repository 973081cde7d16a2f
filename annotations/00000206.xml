<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Az önce duyduğunuz akor size güzel geldi, değil mi</Text><BeginOffset>37</BeginOffset><EndOffset>87</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü bir haberim var</Text><BeginOffset>89</BeginOffset><EndOffset>109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kötü bir haberim var</Text><BeginOffset>89</BeginOffset><EndOffset>109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akorun içindeki notaların neredeyse hepsi yanlıştı</Text><BeginOffset>111</BeginOffset><EndOffset>163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O akorun içindeki notaların neredeyse hepsi yanlıştı</Text><BeginOffset>111</BeginOffset><EndOffset>163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu biliyorum, çünkü onları bu sabah saat altıda kendi ellerimle ben bozdum</Text><BeginOffset>165</BeginOffset><EndOffset>241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>181</BeginOffset><EndOffset>186</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu biliyorum</Text><BeginOffset>165</BeginOffset><EndOffset>179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları bu sabah saat altıda kendi ellerimle ben bozdum</Text><BeginOffset>187</BeginOffset><EndOffset>241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu biliyorum, çünkü onları bu sabah saat altıda kendi ellerimle ben bozdum</Text><BeginOffset>165</BeginOffset><EndOffset>241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz dört yıldır piyano akort ediyorum ve mesleğimin küçük, utanç verici sırrını sizinle paylaşmaya geldim</Text><BeginOffset>243</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>282</BeginOffset><EndOffset>284</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz dört yıldır piyano akort ediyorum</Text><BeginOffset>243</BeginOffset><EndOffset>281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mesleğimin küçük, utanç verici sırrını sizinle paylaşmaya geldim</Text><BeginOffset>285</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Otuz dört yıldır piyano akort ediyorum ve mesleğimin küçük, utanç verici sırrını sizinle paylaşmaya geldim</Text><BeginOffset>243</BeginOffset><EndOffset>349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce biraz matematik yapacağız, ama söz veriyorum canınız yanmayacak</Text><BeginOffset>351</BeginOffset><EndOffset>419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>383</BeginOffset><EndOffset>386</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce biraz matematik yapacağız</Text><BeginOffset>351</BeginOffset><EndOffset>381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>söz veriyorum canınız yanmayacak</Text><BeginOffset>387</BeginOffset><EndOffset>419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Önce biraz matematik yapacağız, ama söz veriyorum canınız yanmayacak</Text><BeginOffset>351</BeginOffset><EndOffset>419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tel diğerinden tam bir buçuk kat hızlı titreşirse, kulağımızın bayıldığı bir ses ortaya çıkar</Text><BeginOffset>421</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>titreşirse</Text><BeginOffset>464</BeginOffset><EndOffset>474</EndOffset></Span></Conn>
    <Arg1><Span><Text>kulağımızın bayıldığı bir ses ortaya çıkar</Text><BeginOffset>476</BeginOffset><EndOffset>518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tel diğerinden tam bir buçuk kat hızlı titreşirse</Text><BeginOffset>421</BeginOffset><EndOffset>474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir tel diğerinden tam bir buçuk kat hızlı titreşirse, kulağımızın bayıldığı bir ses ortaya çıkar</Text><BeginOffset>421</BeginOffset><EndOffset>518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müzisyenler buna beşli diyor</Text><BeginOffset>520</BeginOffset><EndOffset>548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Müzisyenler buna beşli diyor</Text><BeginOffset>520</BeginOffset><EndOffset>548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tamamen durgun, cam gibi bir sestir</Text><BeginOffset>550</BeginOffset><EndOffset>585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tamamen durgun, cam gibi bir sestir</Text><BeginOffset>550</BeginOffset><EndOffset>585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Klavyenin en solundan başlayıp bu kusursuz adımlardan on iki tane attığınızda, teoride başladığınız notaya dönmeniz gerekir</Text><BeginOffset>587</BeginOffset><EndOffset>710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>başlayıp</Text><BeginOffset>609</BeginOffset><EndOffset>617</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu kusursuz adımlardan on iki tane attığınızda</Text><BeginOffset>618</BeginOffset><EndOffset>664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Klavyenin en solundan başlayıp</Text><BeginOffset>587</BeginOffset><EndOffset>617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>attığınızda</Text><BeginOffset>653</BeginOffset><EndOffset>664</EndOffset></Span></Conn>
    <Arg1><Span><Text>teoride başladığınız notaya dönmeniz gerekir</Text><BeginOffset>666</BeginOffset><EndOffset>710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Klavyenin en solundan başlayıp bu kusursuz adımlardan on iki tane attığınızda</Text><BeginOffset>587</BeginOffset><EndOffset>664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>712</BeginOffset><EndOffset>717</EndOffset></Span></Conn>
    <Arg1><Span><Text>Klavyenin en solundan başlayıp bu kusursuz adımlardan on iki tane attığınızda, teoride başladığınız notaya dönmeniz gerekir</Text><BeginOffset>587</BeginOffset><EndOffset>710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dönmezsiniz</Text><BeginOffset>718</BeginOffset><EndOffset>729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Fakat dönmezsiniz</Text><BeginOffset>712</BeginOffset><EndOffset>729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu birazcık, bir yarım sesin dörtte biri kadar geçersiniz</Text><BeginOffset>731</BeginOffset><EndOffset>789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>791</BeginOffset><EndOffset>808</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat dönmezsiniz. Onu birazcık, bir yarım sesin dörtte biri kadar geçersiniz</Text><BeginOffset>712</BeginOffset><EndOffset>789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çember kapanmaz</Text><BeginOffset>810</BeginOffset><EndOffset>825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, çember kapanmaz</Text><BeginOffset>791</BeginOffset><EndOffset>825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, tellerin ya da ustanın hatası değil</Text><BeginOffset>827</BeginOffset><EndOffset>866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bu, tellerin ya da ustanın hatası değil</Text><BeginOffset>827</BeginOffset><EndOffset>866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayıların kendisi birbirine uymuyor</Text><BeginOffset>868</BeginOffset><EndOffset>903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>905</BeginOffset><EndOffset>909</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu birazcık, bir yarım sesin dörtte biri kadar geçersiniz. Başka bir deyişle, çember kapanmaz. Bu, tellerin ya da ustanın hatası değil. Sayıların kendisi birbirine uymuyor</Text><BeginOffset>731</BeginOffset><EndOffset>903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elimizde küçük bir fazlalık var ve onu bir yere koymak zorundayız</Text><BeginOffset>910</BeginOffset><EndOffset>975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>942</BeginOffset><EndOffset>944</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani elimizde küçük bir fazlalık var</Text><BeginOffset>905</BeginOffset><EndOffset>941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu bir yere koymak zorundayız</Text><BeginOffset>945</BeginOffset><EndOffset>975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani elimizde küçük bir fazlalık var ve onu bir yere koymak zorundayız</Text><BeginOffset>905</BeginOffset><EndOffset>975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski ustalar bu sorunu nasıl çözüyordu</Text><BeginOffset>977</BeginOffset><EndOffset>1015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1000</BeginOffset><EndOffset>1005</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün hatayı, kimsenin pek kullanmadığı tek bir aralığa süpürüyorlardı</Text><BeginOffset>1017</BeginOffset><EndOffset>1087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski ustalar bu sorunu nasıl çözüyordu</Text><BeginOffset>977</BeginOffset><EndOffset>1015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bütün hatayı, kimsenin pek kullanmadığı tek bir aralığa süpürüyorlardı</Text><BeginOffset>1017</BeginOffset><EndOffset>1087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Misafir gelmeden önce dağınıklığı yatak odasına tıkmaya benziyor</Text><BeginOffset>1089</BeginOffset><EndOffset>1153</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>1106</BeginOffset><EndOffset>1110</EndOffset></Span></Conn>
    <Arg1><Span><Text>dağınıklığı yatak odasına tıkmaya benziyor</Text><BeginOffset>1111</BeginOffset><EndOffset>1153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Misafir gelmeden</Text><BeginOffset>1089</BeginOffset><EndOffset>1105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1168</BeginOffset><EndOffset>1175</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün hatayı, kimsenin pek kullanmadığı tek bir aralığa süpürüyorlardı</Text><BeginOffset>1017</BeginOffset><EndOffset>1087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir aralık cennetten çıkmış gibi tınlıyordu</Text><BeginOffset>1176</BeginOffset><EndOffset>1222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Misafir gelmeden önce dağınıklığı yatak odasına tıkmaya benziyor</Text><BeginOffset>1089</BeginOffset><EndOffset>1153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böylece on bir aralık cennetten çıkmış gibi tınlıyordu</Text><BeginOffset>1168</BeginOffset><EndOffset>1222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1207</BeginOffset><EndOffset>1211</EndOffset></Span></Conn>
    <Arg1><Span><Text>tınlıyordu</Text><BeginOffset>1212</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cennetten çıkmış</Text><BeginOffset>1190</BeginOffset><EndOffset>1206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1236</BeginOffset><EndOffset>1239</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böylece on bir aralık cennetten çıkmış gibi tınlıyordu</Text><BeginOffset>1168</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On ikincisi</Text><BeginOffset>1224</BeginOffset><EndOffset>1235</EndOffset></Span><Span><Text>şöyleydi</Text><BeginOffset>1240</BeginOffset><EndOffset>1248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On ikincisi ise şöyleydi</Text><BeginOffset>1224</BeginOffset><EndOffset>1248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkunç, biliyorum</Text><BeginOffset>1264</BeginOffset><EndOffset>1282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Korkunç, biliyorum</Text><BeginOffset>1264</BeginOffset><EndOffset>1282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uluduğu için ona kurt adını vermişlerdi</Text><BeginOffset>1284</BeginOffset><EndOffset>1323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1292</BeginOffset><EndOffset>1296</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona kurt adını vermişlerdi</Text><BeginOffset>1297</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uluduğu</Text><BeginOffset>1284</BeginOffset><EndOffset>1291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Uluduğu için ona kurt adını vermişlerdi</Text><BeginOffset>1284</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Besteciler o tuşların etrafından dolaşmayı öğrenmişti</Text><BeginOffset>1325</BeginOffset><EndOffset>1378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Besteciler o tuşların etrafından dolaşmayı öğrenmişti</Text><BeginOffset>1325</BeginOffset><EndOffset>1378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı tonlarda hiç müzik yazmıyorlardı</Text><BeginOffset>1380</BeginOffset><EndOffset>1417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Besteciler o tuşların etrafından dolaşmayı öğrenmişti; bazı tonlarda hiç müzik yazmıyorlardı</Text><BeginOffset>1325</BeginOffset><EndOffset>1417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün biz başka bir şey yapıyoruz</Text><BeginOffset>1419</BeginOffset><EndOffset>1452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bugün biz başka bir şey yapıyoruz</Text><BeginOffset>1419</BeginOffset><EndOffset>1452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hatayı on iki eşit parçaya bölüp her aralığa bir kırıntı veriyoruz</Text><BeginOffset>1454</BeginOffset><EndOffset>1520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bölüp</Text><BeginOffset>1481</BeginOffset><EndOffset>1486</EndOffset></Span></Conn>
    <Arg1><Span><Text>her aralığa bir kırıntı veriyoruz</Text><BeginOffset>1487</BeginOffset><EndOffset>1520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hatayı on iki eşit parçaya bölüp</Text><BeginOffset>1454</BeginOffset><EndOffset>1486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>1522</BeginOffset><EndOffset>1534</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hatayı on iki eşit parçaya bölüp her aralığa bir kırıntı veriyoruz</Text><BeginOffset>1454</BeginOffset><EndOffset>1520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri tam temiz olmuyor, ama hiçbiri de ulumuyor</Text><BeginOffset>1535</BeginOffset><EndOffset>1585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1562</BeginOffset><EndOffset>1565</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç olarak hiçbiri tam temiz olmuyor</Text><BeginOffset>1522</BeginOffset><EndOffset>1560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri de ulumuyor</Text><BeginOffset>1566</BeginOffset><EndOffset>1585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1587</BeginOffset><EndOffset>1589</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama hiçbiri de ulumuyor</Text><BeginOffset>1562</BeginOffset><EndOffset>1585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz evin bütün odalarına girebiliyorsunuz</Text><BeginOffset>1590</BeginOffset><EndOffset>1631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Hatayı on iki eşit parçaya bölüp her aralığa bir kırıntı veriyoruz. Sonuç olarak hiçbiri tam temiz olmuyor, ama hiçbiri de ulumuyor. Ve siz evin bütün odalarına girebiliyorsunuz</Text><BeginOffset>1454</BeginOffset><EndOffset>1631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim bütün gün yaptığım iş, doğru miktarda yanlışı aramaktan ibaret</Text><BeginOffset>1633</BeginOffset><EndOffset>1701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Benim bütün gün yaptığım iş, doğru miktarda yanlışı aramaktan ibaret</Text><BeginOffset>1633</BeginOffset><EndOffset>1701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki tuşa birlikte basıyorum ve sesin içindeki hafif dalgalanmayı sayıyorum</Text><BeginOffset>1703</BeginOffset><EndOffset>1777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1731</BeginOffset><EndOffset>1733</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki tuşa birlikte basıyorum</Text><BeginOffset>1703</BeginOffset><EndOffset>1730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sesin içindeki hafif dalgalanmayı sayıyorum</Text><BeginOffset>1734</BeginOffset><EndOffset>1777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve sesin içindeki hafif dalgalanmayı sayıyorum</Text><BeginOffset>1731</BeginOffset><EndOffset>1777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saniyede bir dalgadan biraz az olmalı</Text><BeginOffset>1779</BeginOffset><EndOffset>1816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Saniyede bir dalgadan biraz az olmalı</Text><BeginOffset>1779</BeginOffset><EndOffset>1816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu duymayı öğrenmem yedi yılımı aldı</Text><BeginOffset>1818</BeginOffset><EndOffset>1856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu duymayı öğrenmem yedi yılımı aldı</Text><BeginOffset>1818</BeginOffset><EndOffset>1856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin daha da kötüsü, yaptığım hiçbir şey kalıcı değil</Text><BeginOffset>1858</BeginOffset><EndOffset>1911</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İşin daha da kötüsü, yaptığım hiçbir şey kalıcı değil</Text><BeginOffset>1858</BeginOffset><EndOffset>1911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu gördüğünüz aletin içinde iki yüzden fazla tel var ve bunlar gövdeyi toplam on sekiz tonluk bir kuvvetle çekiyor. Tahta, havadaki en küçük değişikliğe tepki veriyor</Text><BeginOffset>1913</BeginOffset><EndOffset>2079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1966</BeginOffset><EndOffset>1968</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu gördüğünüz aletin içinde iki yüzden fazla tel var</Text><BeginOffset>1913</BeginOffset><EndOffset>1965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlar gövdeyi toplam on sekiz tonluk bir kuvvetle çekiyor</Text><BeginOffset>1969</BeginOffset><EndOffset>2027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu gördüğünüz aletin içinde iki yüzden fazla tel var ve bunlar gövdeyi toplam on sekiz tonluk bir kuvvetle çekiyor</Text><BeginOffset>1913</BeginOffset><EndOffset>2027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahta, havadaki en küçük değişikliğe tepki veriyor</Text><BeginOffset>2029</BeginOffset><EndOffset>2079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2081</BeginOffset><EndOffset>2088</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tahta, havadaki en küçük değişikliğe tepki veriyor</Text><BeginOffset>2029</BeginOffset><EndOffset>2079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizin şu anda verdiğiniz nefes bile onu yavaşça şişiriyor</Text><BeginOffset>2089</BeginOffset><EndOffset>2146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Örneğin sizin şu anda verdiğiniz nefes bile onu yavaşça şişiriyor</Text><BeginOffset>2081</BeginOffset><EndOffset>2146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabahki emeğimin bir kısmını şimdiden mahvettiniz</Text><BeginOffset>2148</BeginOffset><EndOffset>2197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabahki emeğimin bir kısmını şimdiden mahvettiniz</Text><BeginOffset>2148</BeginOffset><EndOffset>2197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir marangoz torunlarına yaptığı masayı gösterebilir</Text><BeginOffset>2199</BeginOffset><EndOffset>2251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bir marangoz torunlarına yaptığı masayı gösterebilir</Text><BeginOffset>2199</BeginOffset><EndOffset>2251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim en iyi eserim yaklaşık üç hafta yaşadı</Text><BeginOffset>2253</BeginOffset><EndOffset>2297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Benim en iyi eserim yaklaşık üç hafta yaşadı</Text><BeginOffset>2253</BeginOffset><EndOffset>2297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her bahar aynı evlere gidiyor, aynı tellere aynı şeyi yeniden anlatıyorum</Text><BeginOffset>2299</BeginOffset><EndOffset>2372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her bahar aynı evlere gidiyor</Text><BeginOffset>2299</BeginOffset><EndOffset>2328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı tellere aynı şeyi yeniden anlatıyorum</Text><BeginOffset>2330</BeginOffset><EndOffset>2372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her bahar aynı evlere gidiyor, aynı tellere aynı şeyi yeniden anlatıyorum</Text><BeginOffset>2299</BeginOffset><EndOffset>2372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, bunu size neden anlatıyorum</Text><BeginOffset>2374</BeginOffset><EndOffset>2408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2391</BeginOffset><EndOffset>2396</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü ben hayatımın büyük bölümünü eski usulle akort edilmiş olarak yaşadım</Text><BeginOffset>2410</BeginOffset><EndOffset>2485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, bunu size neden anlatıyorum</Text><BeginOffset>2374</BeginOffset><EndOffset>2408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>2410</BeginOffset><EndOffset>2415</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi, bunu size neden anlatıyorum</Text><BeginOffset>2374</BeginOffset><EndOffset>2408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben hayatımın büyük bölümünü eski usulle akort edilmiş olarak yaşadım</Text><BeginOffset>2416</BeginOffset><EndOffset>2485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çünkü ben hayatımın büyük bölümünü eski usulle akort edilmiş olarak yaşadım</Text><BeginOffset>2410</BeginOffset><EndOffset>2485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşimde kusursuzdum</Text><BeginOffset>2487</BeginOffset><EndOffset>2505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İşimde kusursuzdum</Text><BeginOffset>2487</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi yıl boyunca tek bir randevuya geç kalmadım, tek bir müşteriyi geri çevirmedim</Text><BeginOffset>2507</BeginOffset><EndOffset>2590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yirmi yıl boyunca tek bir randevuya geç kalmadım</Text><BeginOffset>2507</BeginOffset><EndOffset>2555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir müşteriyi geri çevirmedim</Text><BeginOffset>2557</BeginOffset><EndOffset>2590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yirmi yıl boyunca tek bir randevuya geç kalmadım, tek bir müşteriyi geri çevirmedim</Text><BeginOffset>2507</BeginOffset><EndOffset>2590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehirdeki bütün konser salonlarının anahtarı cebimdeydi</Text><BeginOffset>2592</BeginOffset><EndOffset>2647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>İşimde kusursuzdum. Yirmi yıl boyunca tek bir randevuya geç kalmadım, tek bir müşteriyi geri çevirmedim. Şehirdeki bütün konser salonlarının anahtarı cebimdeydi</Text><BeginOffset>2487</BeginOffset><EndOffset>2647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün yorgunluğumu, bütün sabırsızlığımı da kimsenin görmediği tek bir yere süpürüyordum</Text><BeginOffset>2649</BeginOffset><EndOffset>2737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bütün yorgunluğumu, bütün sabırsızlığımı da kimsenin görmediği tek bir yere süpürüyordum</Text><BeginOffset>2649</BeginOffset><EndOffset>2737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orası evimdi</Text><BeginOffset>2739</BeginOffset><EndOffset>2751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orası evimdi</Text><BeginOffset>2739</BeginOffset><EndOffset>2751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızım on dört yaşındayken okulda ailesini anlatan bir kompozisyon yazmış</Text><BeginOffset>2753</BeginOffset><EndOffset>2825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaşındayken</Text><BeginOffset>2767</BeginOffset><EndOffset>2778</EndOffset></Span></Conn>
    <Arg1><Span><Text>okulda ailesini anlatan bir kompozisyon yazmış</Text><BeginOffset>2779</BeginOffset><EndOffset>2825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on dört yaşındayken</Text><BeginOffset>2759</BeginOffset><EndOffset>2778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kızım on dört yaşındayken okulda ailesini anlatan bir kompozisyon yazmış</Text><BeginOffset>2753</BeginOffset><EndOffset>2825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmeni onu bana göstermek için aradı</Text><BeginOffset>2827</BeginOffset><EndOffset>2866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2856</BeginOffset><EndOffset>2860</EndOffset></Span></Conn>
    <Arg1><Span><Text>aradı</Text><BeginOffset>2861</BeginOffset><EndOffset>2866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu bana göstermek</Text><BeginOffset>2837</BeginOffset><EndOffset>2855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öğretmeni onu bana göstermek için aradı</Text><BeginOffset>2827</BeginOffset><EndOffset>2866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde şu cümle vardı: "Annem herkesi çok iyi dinler, eve geldiğinde kulakları bitmiş olur</Text><BeginOffset>2868</BeginOffset><EndOffset>2958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İçinde şu cümle vardı: "Annem herkesi çok iyi dinler</Text><BeginOffset>2868</BeginOffset><EndOffset>2920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eve geldiğinde kulakları bitmiş olur</Text><BeginOffset>2922</BeginOffset><EndOffset>2958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>2926</BeginOffset><EndOffset>2936</EndOffset></Span></Conn>
    <Arg1><Span><Text>kulakları bitmiş olur</Text><BeginOffset>2937</BeginOffset><EndOffset>2958</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eve geldiğinde</Text><BeginOffset>2922</BeginOffset><EndOffset>2936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçinde şu cümle vardı: "Annem herkesi çok iyi dinler, eve geldiğinde kulakları bitmiş olur</Text><BeginOffset>2868</BeginOffset><EndOffset>2958</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kâğıdı okulun otoparkında belki yirmi kez okudum</Text><BeginOffset>2961</BeginOffset><EndOffset>3011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O kâğıdı okulun otoparkında belki yirmi kez okudum</Text><BeginOffset>2961</BeginOffset><EndOffset>3011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurdun hangi odada yaşadığını artık biliyordum</Text><BeginOffset>3013</BeginOffset><EndOffset>3059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3061</BeginOffset><EndOffset>3063</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kurdun hangi odada yaşadığını artık biliyordum</Text><BeginOffset>3013</BeginOffset><EndOffset>3059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yapmayı bildiğim tek şeyi yaptım</Text><BeginOffset>3064</BeginOffset><EndOffset>3096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kurdun hangi odada yaşadığını artık biliyordum</Text><BeginOffset>3013</BeginOffset><EndOffset>3059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve yapmayı bildiğim tek şeyi yaptım</Text><BeginOffset>3061</BeginOffset><EndOffset>3096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ve yapmayı bildiğim tek şeyi yaptım</Text><BeginOffset>3061</BeginOffset><EndOffset>3096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hatayı dağıttım</Text><BeginOffset>3098</BeginOffset><EndOffset>3113</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>hatayı dağıttım</Text><BeginOffset>3098</BeginOffset><EndOffset>3113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Artık bazı telefonlara ertesi gün dönüyorum</Text><BeginOffset>3115</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Artık bazı telefonlara ertesi gün dönüyorum</Text><BeginOffset>3115</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Atölyem eskisinden çok daha dağınık</Text><BeginOffset>3160</BeginOffset><EndOffset>3195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Atölyem eskisinden çok daha dağınık</Text><BeginOffset>3160</BeginOffset><EndOffset>3195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En büyük müşterimi, perşembe akşamları çalışmayı reddettiğim için kaybettim</Text><BeginOffset>3197</BeginOffset><EndOffset>3272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3258</BeginOffset><EndOffset>3262</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaybettim</Text><BeginOffset>3263</BeginOffset><EndOffset>3272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En büyük müşterimi, perşembe akşamları çalışmayı reddettiğim</Text><BeginOffset>3197</BeginOffset><EndOffset>3257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Artık bazı telefonlara ertesi gün dönüyorum. Atölyem eskisinden çok daha dağınık. En büyük müşterimi, perşembe akşamları çalışmayı reddettiğim için kaybettim</Text><BeginOffset>3115</BeginOffset><EndOffset>3272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun kolay olduğunu söylersem yalan söylemiş olurum</Text><BeginOffset>3274</BeginOffset><EndOffset>3326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söylersem</Text><BeginOffset>3295</BeginOffset><EndOffset>3304</EndOffset></Span></Conn>
    <Arg1><Span><Text>yalan söylemiş olurum</Text><BeginOffset>3305</BeginOffset><EndOffset>3326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun kolay olduğunu söylersem</Text><BeginOffset>3274</BeginOffset><EndOffset>3304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>3328</BeginOffset><EndOffset>3335</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun kolay olduğunu söylersem yalan söylemiş olurum</Text><BeginOffset>3274</BeginOffset><EndOffset>3326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her küçük kusuru hâlâ duyuyorum ve her biri beni rahatsız ediyor</Text><BeginOffset>3336</BeginOffset><EndOffset>3400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3368</BeginOffset><EndOffset>3370</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında her küçük kusuru hâlâ duyuyorum</Text><BeginOffset>3328</BeginOffset><EndOffset>3367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her biri beni rahatsız ediyor</Text><BeginOffset>3371</BeginOffset><EndOffset>3400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3402</BeginOffset><EndOffset>3405</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında her küçük kusuru hâlâ duyuyorum ve her biri beni rahatsız ediyor</Text><BeginOffset>3328</BeginOffset><EndOffset>3400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evde uzun zamandır kimse ulumuyor</Text><BeginOffset>3406</BeginOffset><EndOffset>3439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama evde uzun zamandır kimse ulumuyor</Text><BeginOffset>3402</BeginOffset><EndOffset>3439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bitirmeden sahneye birini çağırmak istiyorum</Text><BeginOffset>3441</BeginOffset><EndOffset>3485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Bitirmeden</Text><BeginOffset>3441</BeginOffset><EndOffset>3451</EndOffset></Span></Conn>
    <Arg1><Span><Text>sahneye birini çağırmak istiyorum</Text><BeginOffset>3452</BeginOffset><EndOffset>3485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bitirmeden</Text><BeginOffset>3441</BeginOffset><EndOffset>3451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bitirmeden sahneye birini çağırmak istiyorum</Text><BeginOffset>3441</BeginOffset><EndOffset>3485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi şu anda yirmi altı yaşında ve size on iki tonun hepsinden geçen kısa bir parça çalacak</Text><BeginOffset>3487</BeginOffset><EndOffset>3581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3522</BeginOffset><EndOffset>3524</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi şu anda yirmi altı yaşında</Text><BeginOffset>3487</BeginOffset><EndOffset>3521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size on iki tonun hepsinden geçen kısa bir parça çalacak</Text><BeginOffset>3525</BeginOffset><EndOffset>3581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve size on iki tonun hepsinden geçen kısa bir parça çalacak</Text><BeginOffset>3522</BeginOffset><EndOffset>3581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duyacağınız her aralık biraz yanlış olacak</Text><BeginOffset>3583</BeginOffset><EndOffset>3625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Duyacağınız her aralık biraz yanlış olacak</Text><BeginOffset>3583</BeginOffset><EndOffset>3625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Keyfini çıkarın</Text><BeginOffset>3627</BeginOffset><EndOffset>3642</EndOffset></Span></Arg2>
  </Relation>
</Document>
