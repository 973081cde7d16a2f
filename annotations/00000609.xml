<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Benim kasabamda, o yıl hangi rengin moda olacağını herkesten önce bilirdik</Text><BeginOffset>45</BeginOffset><EndOffset>119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun için dergilere ihtiyacımız yoktu; sadece köprüden aşağı bakmamız yeterliydi</Text><BeginOffset>121</BeginOffset><EndOffset>202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bunun için dergilere ihtiyacımız yoktu</Text><BeginOffset>121</BeginOffset><EndOffset>159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece köprüden aşağı bakmamız yeterliydi</Text><BeginOffset>161</BeginOffset><EndOffset>202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>sadece köprüden aşağı bakmamız yeterliydi</Text><BeginOffset>161</BeginOffset><EndOffset>202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nehrimizin yukarısında, dünyanın dört bir yanındaki mağazalar için kumaş boyayan on iki fabrika vardı ve su bazı günler mor, bazı günler turkuaz akardı</Text><BeginOffset>204</BeginOffset><EndOffset>355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>306</BeginOffset><EndOffset>308</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nehrimizin yukarısında, dünyanın dört bir yanındaki mağazalar için kumaş boyayan on iki fabrika vardı</Text><BeginOffset>204</BeginOffset><EndOffset>305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su bazı günler mor, bazı günler turkuaz akardı</Text><BeginOffset>309</BeginOffset><EndOffset>355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Nehrimizin yukarısında, dünyanın dört bir yanındaki mağazalar için kumaş boyayan on iki fabrika vardı ve su bazı günler mor, bazı günler turkuaz akardı</Text><BeginOffset>204</BeginOffset><EndOffset>355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, sekizinci doğum günümde çekilmiş bir resmim</Text><BeginOffset>357</BeginOffset><EndOffset>404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, sekizinci doğum günümde çekilmiş bir resmim</Text><BeginOffset>357</BeginOffset><EndOffset>404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkamdaki o parlak pembe şey bir süsleme değil</Text><BeginOffset>406</BeginOffset><EndOffset>452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Arkamdaki o parlak pembe şey bir süsleme değil</Text><BeginOffset>406</BeginOffset><EndOffset>452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunun normal olduğunu düşünerek büyüdüm</Text><BeginOffset>454</BeginOffset><EndOffset>497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>düşünerek</Text><BeginOffset>480</BeginOffset><EndOffset>489</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyüdüm</Text><BeginOffset>490</BeginOffset><EndOffset>497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun normal olduğunu düşünerek</Text><BeginOffset>458</BeginOffset><EndOffset>489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ben bunun normal olduğunu düşünerek büyüdüm</Text><BeginOffset>454</BeginOffset><EndOffset>497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulda ilk kez bir nehri maviye boyamam istendiğinde öğretmenime hangi gün olduğunu sormuştum</Text><BeginOffset>499</BeginOffset><EndOffset>592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>istendiğinde</Text><BeginOffset>539</BeginOffset><EndOffset>551</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğretmenime hangi gün olduğunu sormuştum</Text><BeginOffset>552</BeginOffset><EndOffset>592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulda ilk kez bir nehri maviye boyamam istendiğinde</Text><BeginOffset>499</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Okulda ilk kez bir nehri maviye boyamam istendiğinde öğretmenime hangi gün olduğunu sormuştum</Text><BeginOffset>499</BeginOffset><EndOffset>592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört yaşındayken, küçük kardeşimin bacaklarında bir türlü kapanmayan yaralar çıktı</Text><BeginOffset>607</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaşındayken</Text><BeginOffset>615</BeginOffset><EndOffset>626</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük kardeşimin bacaklarında bir türlü kapanmayan yaralar çıktı</Text><BeginOffset>628</BeginOffset><EndOffset>692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört yaşındayken</Text><BeginOffset>607</BeginOffset><EndOffset>626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>On dört yaşındayken, küçük kardeşimin bacaklarında bir türlü kapanmayan yaralar çıktı</Text><BeginOffset>607</BeginOffset><EndOffset>692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktor ona nehirde oynamayı bırakmasını söyledi ve bize bir krem verdi</Text><BeginOffset>694</BeginOffset><EndOffset>764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>742</BeginOffset><EndOffset>744</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktor ona nehirde oynamayı bırakmasını söyledi</Text><BeginOffset>694</BeginOffset><EndOffset>741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bize bir krem verdi</Text><BeginOffset>745</BeginOffset><EndOffset>764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>770</BeginOffset><EndOffset>772</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktor ona nehirde oynamayı bırakmasını söyledi ve bize bir krem verdi</Text><BeginOffset>694</BeginOffset><EndOffset>764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>766</BeginOffset><EndOffset>769</EndOffset></Span><Span><Text>belediyeye gidip suyun içinde ne olduğunu sordum</Text><BeginOffset>773</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>784</BeginOffset><EndOffset>789</EndOffset></Span></Conn>
    <Arg1><Span><Text>suyun içinde ne olduğunu sordum</Text><BeginOffset>790</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belediyeye gidip</Text><BeginOffset>773</BeginOffset><EndOffset>789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben de belediyeye gidip suyun içinde ne olduğunu sordum</Text><BeginOffset>766</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Masadaki adam çok nazikti</Text><BeginOffset>823</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Masadaki adam çok nazikti</Text><BeginOffset>823</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana bütün ölçümlerin yasal sınırların içinde olduğunu gösteren, mühürlü ve imzalı ve gayet resmi bir rapor uzattı</Text><BeginOffset>850</BeginOffset><EndOffset>964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bana bütün ölçümlerin yasal sınırların içinde olduğunu gösteren, mühürlü ve imzalı ve gayet resmi bir rapor uzattı</Text><BeginOffset>850</BeginOffset><EndOffset>964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Raporu evde okurken küçük bir ayrıntı dikkatimi çekti</Text><BeginOffset>966</BeginOffset><EndOffset>1019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>okurken</Text><BeginOffset>978</BeginOffset><EndOffset>985</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük bir ayrıntı dikkatimi çekti</Text><BeginOffset>986</BeginOffset><EndOffset>1019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Raporu evde okurken</Text><BeginOffset>966</BeginOffset><EndOffset>985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>küçük bir ayrıntı dikkatimi çekti</Text><BeginOffset>986</BeginOffset><EndOffset>1019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yıl boyunca bütün örnekler ayın ilk pazartesi günü, sabah saat onda alınmıştı</Text><BeginOffset>1021</BeginOffset><EndOffset>1102</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1104</BeginOffset><EndOffset>1106</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beş yıl boyunca bütün örnekler ayın ilk pazartesi günü, sabah saat onda alınmıştı</Text><BeginOffset>1021</BeginOffset><EndOffset>1102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasabadaki her çocuk, nehrin ayda sadece bir sabah temiz aktığını biliyordu</Text><BeginOffset>1107</BeginOffset><EndOffset>1182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve kasabadaki her çocuk, nehrin ayda sadece bir sabah temiz aktığını biliyordu</Text><BeginOffset>1104</BeginOffset><EndOffset>1182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki on dört yaşında biri böyle bir bilgiyle ne yapar</Text><BeginOffset>1184</BeginOffset><EndOffset>1237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1229</BeginOffset><EndOffset>1231</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimya öğretmenine gider</Text><BeginOffset>1239</BeginOffset><EndOffset>1262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki on dört yaşında biri böyle bir bilgiyle ne yapar</Text><BeginOffset>1184</BeginOffset><EndOffset>1237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kimya öğretmenine gider</Text><BeginOffset>1239</BeginOffset><EndOffset>1262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmenim bana öfkenin bir kanıt olmadığını, ama iyi tutulmuş bir defterin kanıt olabileceğini söyledi</Text><BeginOffset>1264</BeginOffset><EndOffset>1367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1310</BeginOffset><EndOffset>1313</EndOffset></Span></Conn>
    <Arg1><Span><Text>öfkenin bir kanıt olmadığını</Text><BeginOffset>1280</BeginOffset><EndOffset>1308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iyi tutulmuş bir defterin kanıt olabileceğini</Text><BeginOffset>1314</BeginOffset><EndOffset>1359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>1369</BeginOffset><EndOffset>1379</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öğretmenim bana öfkenin bir kanıt olmadığını, ama iyi tutulmuş bir defterin kanıt olabileceğini söyledi</Text><BeginOffset>1264</BeginOffset><EndOffset>1367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sınıftan dokuz kızla birlikte bir nöbet çizelgesi hazırladık</Text><BeginOffset>1380</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle sınıftan dokuz kızla birlikte bir nöbet çizelgesi hazırladık</Text><BeginOffset>1369</BeginOffset><EndOffset>1440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekipmanımız reçel kavanozları, bulaşık eldivenleri, bir akvaryum test seti ve ucuna ip bağlanmış bir kovadan ibaretti</Text><BeginOffset>1442</BeginOffset><EndOffset>1559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ekipmanımız reçel kavanozları, bulaşık eldivenleri, bir akvaryum test seti ve ucuna ip bağlanmış bir kovadan ibaretti</Text><BeginOffset>1442</BeginOffset><EndOffset>1559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her gün sabah altıda ve gece onda, üç farklı noktadan su aldık</Text><BeginOffset>1561</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Her gün sabah altıda ve gece onda, üç farklı noktadan su aldık</Text><BeginOffset>1561</BeginOffset><EndOffset>1623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her kavanozun fotoğrafını o günün gazetesiyle birlikte çektik, böylece kimse tarihleri uydurduğumuzu söyleyemeyecekti</Text><BeginOffset>1625</BeginOffset><EndOffset>1742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>1688</BeginOffset><EndOffset>1695</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her kavanozun fotoğrafını o günün gazetesiyle birlikte çektik</Text><BeginOffset>1625</BeginOffset><EndOffset>1686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse tarihleri uydurduğumuzu söyleyemeyecekti</Text><BeginOffset>1696</BeginOffset><EndOffset>1742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her kavanozun fotoğrafını o günün gazetesiyle birlikte çektik, böylece kimse tarihleri uydurduğumuzu söyleyemeyecekti</Text><BeginOffset>1625</BeginOffset><EndOffset>1742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece tek başımıza çıkmamıza izin olmadığı için büyükannelerimiz de bizimle geliyordu</Text><BeginOffset>1744</BeginOffset><EndOffset>1828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1786</BeginOffset><EndOffset>1790</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyükannelerimiz de bizimle geliyordu</Text><BeginOffset>1791</BeginOffset><EndOffset>1828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece tek başımıza çıkmamıza izin olmadığı</Text><BeginOffset>1744</BeginOffset><EndOffset>1785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gece tek başımıza çıkmamıza izin olmadığı için büyükannelerimiz de bizimle geliyordu</Text><BeginOffset>1744</BeginOffset><EndOffset>1828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fabrikanın güvenlik görevlileri bizden hiç korkmuyordu</Text><BeginOffset>1830</BeginOffset><EndOffset>1884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1902</BeginOffset><EndOffset>1905</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fabrikanın güvenlik görevlileri bizden hiç korkmuyordu</Text><BeginOffset>1830</BeginOffset><EndOffset>1884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyükannelerden</Text><BeginOffset>1886</BeginOffset><EndOffset>1901</EndOffset></Span><Span><Text>ödleri kopuyordu</Text><BeginOffset>1906</BeginOffset><EndOffset>1922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Büyükannelerden ise ödleri kopuyordu</Text><BeginOffset>1886</BeginOffset><EndOffset>1922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte dört yüz günün sonunda okulun spor salonunun görüntüsü</Text><BeginOffset>1924</BeginOffset><EndOffset>1983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte dört yüz günün sonunda okulun spor salonunun görüntüsü</Text><BeginOffset>1924</BeginOffset><EndOffset>1983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yerde gördüğünüz şey, tarih sırasına göre dizilmiş iki bin dört yüz kavanozdur</Text><BeginOffset>1985</BeginOffset><EndOffset>2063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yerde gördüğünüz şey, tarih sırasına göre dizilmiş iki bin dört yüz kavanozdur</Text><BeginOffset>1985</BeginOffset><EndOffset>2063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzaktan bakınca neredeyse güzel bir halıya benziyor</Text><BeginOffset>2065</BeginOffset><EndOffset>2116</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bakınca</Text><BeginOffset>2073</BeginOffset><EndOffset>2080</EndOffset></Span></Conn>
    <Arg1><Span><Text>neredeyse güzel bir halıya benziyor</Text><BeginOffset>2081</BeginOffset><EndOffset>2116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzaktan bakınca</Text><BeginOffset>2065</BeginOffset><EndOffset>2080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2118</BeginOffset><EndOffset>2121</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzaktan bakınca neredeyse güzel bir halıya benziyor</Text><BeginOffset>2065</BeginOffset><EndOffset>2116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düzenli aralıklarla tekrar eden şu ince, şeffaf çizgileri fark ettiniz mi</Text><BeginOffset>2122</BeginOffset><EndOffset>2195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama düzenli aralıklarla tekrar eden şu ince, şeffaf çizgileri fark ettiniz mi</Text><BeginOffset>2118</BeginOffset><EndOffset>2195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar müfettişin geldiği pazartesiler</Text><BeginOffset>2197</BeginOffset><EndOffset>2234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onlar müfettişin geldiği pazartesiler</Text><BeginOffset>2197</BeginOffset><EndOffset>2234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fabrikaların hepsinin gayet iyi çalışan arıtma tesisleri vardı, fakat elektrikten tasarruf etmek için onları ayın geri kalanında kapalı tutuyorlardı</Text><BeginOffset>2236</BeginOffset><EndOffset>2384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2300</BeginOffset><EndOffset>2305</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fabrikaların hepsinin gayet iyi çalışan arıtma tesisleri vardı</Text><BeginOffset>2236</BeginOffset><EndOffset>2298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elektrikten tasarruf etmek için onları ayın geri kalanında kapalı tutuyorlardı</Text><BeginOffset>2306</BeginOffset><EndOffset>2384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2333</BeginOffset><EndOffset>2337</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları ayın geri kalanında kapalı tutuyorlardı</Text><BeginOffset>2338</BeginOffset><EndOffset>2384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fakat elektrikten tasarruf etmek</Text><BeginOffset>2300</BeginOffset><EndOffset>2332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Fabrikaların hepsinin gayet iyi çalışan arıtma tesisleri vardı, fakat elektrikten tasarruf etmek için onları ayın geri kalanında kapalı tutuyorlardı</Text><BeginOffset>2236</BeginOffset><EndOffset>2384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir üniversite laboratuvarı örneklerimizden ellisini ücretsiz olarak analiz etti ve bazılarında izin verilen miktarın kırk katı krom buldu</Text><BeginOffset>2386</BeginOffset><EndOffset>2524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2467</BeginOffset><EndOffset>2469</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir üniversite laboratuvarı örneklerimizden ellisini ücretsiz olarak analiz etti</Text><BeginOffset>2386</BeginOffset><EndOffset>2466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazılarında izin verilen miktarın kırk katı krom buldu</Text><BeginOffset>2470</BeginOffset><EndOffset>2524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir üniversite laboratuvarı örneklerimizden ellisini ücretsiz olarak analiz etti ve bazılarında izin verilen miktarın kırk katı krom buldu</Text><BeginOffset>2386</BeginOffset><EndOffset>2524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bundan sonra herkesin bizi alkışladığını söylemek isterdim</Text><BeginOffset>2526</BeginOffset><EndOffset>2589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2591</BeginOffset><EndOffset>2596</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size bundan sonra herkesin bizi alkışladığını söylemek isterdim</Text><BeginOffset>2526</BeginOffset><EndOffset>2589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasabadaki her üç aileden ikisi ekmeğini o fabrikalardan kazanmaktadır</Text><BeginOffset>2597</BeginOffset><EndOffset>2667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2681</BeginOffset><EndOffset>2683</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak kasabadaki her üç aileden ikisi ekmeğini o fabrikalardan kazanmaktadır</Text><BeginOffset>2591</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim babam</Text><BeginOffset>2669</BeginOffset><EndOffset>2680</EndOffset></Span><Span><Text>bunlardan birinde ustabaşıydı</Text><BeginOffset>2684</BeginOffset><EndOffset>2713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ancak kasabadaki her üç aileden ikisi ekmeğini o fabrikalardan kazanmaktadır. Benim babam da bunlardan birinde ustabaşıydı</Text><BeginOffset>2591</BeginOffset><EndOffset>2713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşular anneme selam vermeyi kestiler ve birisi kapımıza bir kova boya döktü</Text><BeginOffset>2715</BeginOffset><EndOffset>2792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2754</BeginOffset><EndOffset>2756</EndOffset></Span></Conn>
    <Arg1><Span><Text>Komşular anneme selam vermeyi kestiler</Text><BeginOffset>2715</BeginOffset><EndOffset>2753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birisi kapımıza bir kova boya döktü</Text><BeginOffset>2757</BeginOffset><EndOffset>2792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Komşular anneme selam vermeyi kestiler ve birisi kapımıza bir kova boya döktü</Text><BeginOffset>2715</BeginOffset><EndOffset>2792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gece babama, eğer isterse her şeyi bırakacağımı söyledim</Text><BeginOffset>2794</BeginOffset><EndOffset>2854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>isterse</Text><BeginOffset>2816</BeginOffset><EndOffset>2823</EndOffset></Span></Conn>
    <Arg1><Span><Text>her şeyi bırakacağımı söyledim</Text><BeginOffset>2824</BeginOffset><EndOffset>2854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gece babama, eğer isterse</Text><BeginOffset>2794</BeginOffset><EndOffset>2823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir gece babama, eğer isterse her şeyi bırakacağımı söyledim</Text><BeginOffset>2794</BeginOffset><EndOffset>2854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun süre hiçbir şey demedi</Text><BeginOffset>2856</BeginOffset><EndOffset>2883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2885</BeginOffset><EndOffset>2890</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzun süre hiçbir şey demedi</Text><BeginOffset>2856</BeginOffset><EndOffset>2883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ceketinin cebinden, vanaların hangi saatlerde açıldığını gösteren bir liste çıkarıp masaya koydu</Text><BeginOffset>2891</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkarıp</Text><BeginOffset>2967</BeginOffset><EndOffset>2974</EndOffset></Span></Conn>
    <Arg1><Span><Text>masaya koydu</Text><BeginOffset>2975</BeginOffset><EndOffset>2987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra ceketinin cebinden, vanaların hangi saatlerde açıldığını gösteren bir liste çıkarıp</Text><BeginOffset>2885</BeginOffset><EndOffset>2974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra ceketinin cebinden, vanaların hangi saatlerde açıldığını gösteren bir liste çıkarıp masaya koydu</Text><BeginOffset>2885</BeginOffset><EndOffset>2987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu aylardır benim için tutuyormuş</Text><BeginOffset>2989</BeginOffset><EndOffset>3023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onu aylardır benim için tutuyormuş</Text><BeginOffset>2989</BeginOffset><EndOffset>3023</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Davayı on altı yaşımda, gönüllü bir avukatın yardımıyla açtık</Text><BeginOffset>3025</BeginOffset><EndOffset>3086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Davayı on altı yaşımda, gönüllü bir avukatın yardımıyla açtık</Text><BeginOffset>3025</BeginOffset><EndOffset>3086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz fabrikaların kapatılmasını veya kimsenin hapse girmesini istemedik</Text><BeginOffset>3088</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>3119</BeginOffset><EndOffset>3123</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz fabrikaların kapatılmasını</Text><BeginOffset>3088</BeginOffset><EndOffset>3118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimsenin hapse girmesini istemedik</Text><BeginOffset>3124</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Biz fabrikaların kapatılmasını veya kimsenin hapse girmesini istemedik</Text><BeginOffset>3088</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek istediğimiz, her borunun ucuna bir algılayıcı takılması ve sonuçların kasaba meydanındaki bir ekranda canlı olarak gösterilmesiydi</Text><BeginOffset>3160</BeginOffset><EndOffset>3294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3220</BeginOffset><EndOffset>3222</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tek istediğimiz, her borunun ucuna bir algılayıcı takılması</Text><BeginOffset>3160</BeginOffset><EndOffset>3219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuçların kasaba meydanındaki bir ekranda canlı olarak gösterilmesiydi</Text><BeginOffset>3223</BeginOffset><EndOffset>3294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Tek istediğimiz, her borunun ucuna bir algılayıcı takılması ve sonuçların kasaba meydanındaki bir ekranda canlı olarak gösterilmesiydi</Text><BeginOffset>3160</BeginOffset><EndOffset>3294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakim kararını vermeden önce spor salonuna gelip kavanozların arasında yarım saat yürüdü</Text><BeginOffset>3296</BeginOffset><EndOffset>3384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3320</BeginOffset><EndOffset>3324</EndOffset></Span></Conn>
    <Arg1><Span><Text>spor salonuna gelip kavanozların arasında yarım saat yürüdü</Text><BeginOffset>3325</BeginOffset><EndOffset>3384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kararını vermeden</Text><BeginOffset>3302</BeginOffset><EndOffset>3319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>3339</BeginOffset><EndOffset>3344</EndOffset></Span></Conn>
    <Arg1><Span><Text>kavanozların arasında yarım saat yürüdü</Text><BeginOffset>3345</BeginOffset><EndOffset>3384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>spor salonuna gelip</Text><BeginOffset>3325</BeginOffset><EndOffset>3344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3386</BeginOffset><EndOffset>3388</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hakim kararını vermeden önce spor salonuna gelip kavanozların arasında yarım saat yürüdü</Text><BeginOffset>3296</BeginOffset><EndOffset>3384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kazandık</Text><BeginOffset>3389</BeginOffset><EndOffset>3397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>3410</BeginOffset><EndOffset>3425</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve kazandık</Text><BeginOffset>3386</BeginOffset><EndOffset>3397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir fabrika bile kapanmadı ve tek bir kişi bile işini kaybetmedi</Text><BeginOffset>3426</BeginOffset><EndOffset>3494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3457</BeginOffset><EndOffset>3459</EndOffset></Span></Conn>
    <Arg1><Span><Text>O zamandan beri tek bir fabrika bile kapanmadı</Text><BeginOffset>3410</BeginOffset><EndOffset>3456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir kişi bile işini kaybetmedi</Text><BeginOffset>3460</BeginOffset><EndOffset>3494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri tek bir fabrika bile kapanmadı ve tek bir kişi bile işini kaybetmedi</Text><BeginOffset>3410</BeginOffset><EndOffset>3494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arıtmanın maliyeti tişört başına iki sentten daha az çıktı</Text><BeginOffset>3496</BeginOffset><EndOffset>3554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Arıtmanın maliyeti tişört başına iki sentten daha az çıktı</Text><BeginOffset>3496</BeginOffset><EndOffset>3554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar bana sık sık gençlerin gelecekte dünyayı değiştireceğini söylüyorlar</Text><BeginOffset>3556</BeginOffset><EndOffset>3633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlar bana sık sık gençlerin gelecekte dünyayı değiştireceğini söylüyorlar</Text><BeginOffset>3556</BeginOffset><EndOffset>3633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu iyi niyetle söylediklerini biliyorum, ama ben bunu "Şimdilik otur" olarak duyuyorum</Text><BeginOffset>3635</BeginOffset><EndOffset>3723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3678</BeginOffset><EndOffset>3681</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu iyi niyetle söylediklerini biliyorum</Text><BeginOffset>3635</BeginOffset><EndOffset>3676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bunu "Şimdilik otur" olarak duyuyorum</Text><BeginOffset>3682</BeginOffset><EndOffset>3723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu iyi niyetle söylediklerini biliyorum, ama ben bunu "Şimdilik otur" olarak duyuyorum</Text><BeginOffset>3635</BeginOffset><EndOffset>3723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim özel bir yeteneğimiz yoktu</Text><BeginOffset>3725</BeginOffset><EndOffset>3757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bizim özel bir yeteneğimiz yoktu</Text><BeginOffset>3725</BeginOffset><EndOffset>3757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz sadece, yetişkinlerin artık görmediği bir şeye henüz alışmamıştık</Text><BeginOffset>3759</BeginOffset><EndOffset>3828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz sadece, yetişkinlerin artık görmediği bir şeye henüz alışmamıştık</Text><BeginOffset>3759</BeginOffset><EndOffset>3828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu son fotoğrafı geçen hafta aynı köprüden çektim</Text><BeginOffset>3830</BeginOffset><EndOffset>3879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu son fotoğrafı geçen hafta aynı köprüden çektim</Text><BeginOffset>3830</BeginOffset><EndOffset>3879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su sıkıcı, çamurlu bir kahverengi</Text><BeginOffset>3881</BeginOffset><EndOffset>3914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3916</BeginOffset><EndOffset>3918</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su sıkıcı, çamurlu bir kahverengi</Text><BeginOffset>3881</BeginOffset><EndOffset>3914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu benim hayatımda gördüğüm en güzel renk</Text><BeginOffset>3919</BeginOffset><EndOffset>3960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bu benim hayatımda gördüğüm en güzel renk</Text><BeginOffset>3916</BeginOffset><EndOffset>3960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3962</BeginOffset><EndOffset>3977</EndOffset></Span></Arg2>
  </Relation>
</Document>
