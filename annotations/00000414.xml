<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>72</BeginOffset><EndOffset>76</EndOffset></Span></Conn>
    <Arg1><Span><Text>bize kırk sekiz saat verdiler</Text><BeginOffset>77</BeginOffset><EndOffset>106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>1989 haziranında, Kırcaali'deki evimizi boşaltmamız</Text><BeginOffset>20</BeginOffset><EndOffset>71</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>1989 haziranında, Kırcaali'deki evimizi boşaltmamız için bize kırk sekiz saat verdiler</Text><BeginOffset>20</BeginOffset><EndOffset>106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On altı yaşındaydım ve son dört buçuk yıldır okul defterlerimin üstünde bana ait olmayan bir ad yazıyordu</Text><BeginOffset>108</BeginOffset><EndOffset>213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>128</BeginOffset><EndOffset>130</EndOffset></Span></Conn>
    <Arg1><Span><Text>On altı yaşındaydım</Text><BeginOffset>108</BeginOffset><EndOffset>127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son dört buçuk yıldır okul defterlerimin üstünde bana ait olmayan bir ad yazıyordu</Text><BeginOffset>131</BeginOffset><EndOffset>213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve son dört buçuk yıldır okul defterlerimin üstünde bana ait olmayan bir ad yazıyordu</Text><BeginOffset>128</BeginOffset><EndOffset>213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evde Nurten, sokakta Nadejda idim</Text><BeginOffset>215</BeginOffset><EndOffset>248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Evde Nurten, sokakta Nadejda idim</Text><BeginOffset>215</BeginOffset><EndOffset>248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki adla yaşamak, dışarıdan sanıldığından çok daha yorucu bir iştir</Text><BeginOffset>250</BeginOffset><EndOffset>317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İki adla yaşamak, dışarıdan sanıldığından çok daha yorucu bir iştir</Text><BeginOffset>250</BeginOffset><EndOffset>317</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsan arkasından seslenildiğinde dönmeden önce nerede olduğunu düşünmek zorunda kalır</Text><BeginOffset>319</BeginOffset><EndOffset>404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>seslenildiğinde</Text><BeginOffset>336</BeginOffset><EndOffset>351</EndOffset></Span></Conn>
    <Arg1><Span><Text>dönmeden önce nerede olduğunu düşünmek zorunda kalır</Text><BeginOffset>352</BeginOffset><EndOffset>404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkasından seslenildiğinde</Text><BeginOffset>325</BeginOffset><EndOffset>351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>361</BeginOffset><EndOffset>365</EndOffset></Span></Conn>
    <Arg1><Span><Text>nerede olduğunu düşünmek zorunda kalır</Text><BeginOffset>366</BeginOffset><EndOffset>404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dönmeden</Text><BeginOffset>352</BeginOffset><EndOffset>360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Özellikle</Text><BeginOffset>406</BeginOffset><EndOffset>415</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki adla yaşamak, dışarıdan sanıldığından çok daha yorucu bir iştir. İnsan arkasından seslenildiğinde dönmeden önce nerede olduğunu düşünmek zorunda kalır</Text><BeginOffset>250</BeginOffset><EndOffset>404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçük çocuklar sık sık şaşırır</Text><BeginOffset>416</BeginOffset><EndOffset>446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu da</Text><BeginOffset>448</BeginOffset><EndOffset>453</EndOffset></Span></Conn>
    <Arg1><Span><Text>Özellikle küçük çocuklar sık sık şaşırır</Text><BeginOffset>406</BeginOffset><EndOffset>446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ailelerine para cezası olarak dönerdi</Text><BeginOffset>454</BeginOffset><EndOffset>491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Özellikle küçük çocuklar sık sık şaşırır, bu da ailelerine para cezası olarak dönerdi</Text><BeginOffset>406</BeginOffset><EndOffset>491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yaşındaki kardeşim çareyi hiçbir ada cevap vermemekte bulmuştu</Text><BeginOffset>493</BeginOffset><EndOffset>559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Beş yaşındaki kardeşim çareyi hiçbir ada cevap vermemekte bulmuştu</Text><BeginOffset>493</BeginOffset><EndOffset>559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk yıllık bir evden ne alınır</Text><BeginOffset>561</BeginOffset><EndOffset>592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>583</BeginOffset><EndOffset>585</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsan böyle zamanlarda en lüzumsuz şeyleri alıyor</Text><BeginOffset>594</BeginOffset><EndOffset>643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk yıllık bir evden ne alınır</Text><BeginOffset>561</BeginOffset><EndOffset>592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İnsan böyle zamanlarda en lüzumsuz şeyleri alıyor</Text><BeginOffset>594</BeginOffset><EndOffset>643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem dikiş makinesini bıraktı, buna karşılık on iki kavanoz biber salçasını tek tek gazeteye sardı</Text><BeginOffset>645</BeginOffset><EndOffset>744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="ALTLEX">
    <Conn><Span><Text>buna karşılık</Text><BeginOffset>677</BeginOffset><EndOffset>690</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem dikiş makinesini bıraktı</Text><BeginOffset>645</BeginOffset><EndOffset>675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on iki kavanoz biber salçasını tek tek gazeteye sardı</Text><BeginOffset>691</BeginOffset><EndOffset>744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Annem dikiş makinesini bıraktı, buna karşılık on iki kavanoz biber salçasını tek tek gazeteye sardı</Text><BeginOffset>645</BeginOffset><EndOffset>744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam, tütün kooperatifinde yirmi yıl muhasebecilik yapmış o aklı başında adam, duvar saatini sırtlandı</Text><BeginOffset>746</BeginOffset><EndOffset>849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>aynı şekilde</Text><BeginOffset>858</BeginOffset><EndOffset>870</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam, tütün kooperatifinde yirmi yıl muhasebecilik yapmış o aklı başında adam, duvar saatini sırtlandı</Text><BeginOffset>746</BeginOffset><EndOffset>849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben de</Text><BeginOffset>851</BeginOffset><EndOffset>857</EndOffset></Span><Span><Text>kışlık paltomun yerine kimya kitabımı koydum bavula</Text><BeginOffset>871</BeginOffset><EndOffset>922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnızca</Text><BeginOffset>924</BeginOffset><EndOffset>932</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem dikiş makinesini bıraktı, buna karşılık on iki kavanoz biber salçasını tek tek gazeteye sardı. Babam, tütün kooperatifinde yirmi yıl muhasebecilik yapmış o aklı başında adam, duvar saatini sırtlandı. Ben de aynı şekilde kışlık paltomun yerine kimya kitabımı koydum bavula</Text><BeginOffset>645</BeginOffset><EndOffset>922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ninem hiçbir şeye el sürmedi</Text><BeginOffset>933</BeginOffset><EndOffset>961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Yalnızca ninem hiçbir şeye el sürmedi</Text><BeginOffset>924</BeginOffset><EndOffset>961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O iki gününü bahçedeki domatesleri çapalamakla, sırıklarını sağlamlaştırmakla geçirdi</Text><BeginOffset>963</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>O iki gününü bahçedeki domatesleri çapalamakla, sırıklarını sağlamlaştırmakla geçirdi</Text><BeginOffset>963</BeginOffset><EndOffset>1048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha göremeyeceğini bildiği halde son sabah hepsini bir güzel suladı</Text><BeginOffset>1050</BeginOffset><EndOffset>1122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>1082</BeginOffset><EndOffset>1087</EndOffset></Span></Conn>
    <Arg1><Span><Text>son sabah hepsini bir güzel suladı</Text><BeginOffset>1088</BeginOffset><EndOffset>1122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha göremeyeceğini bildiği</Text><BeginOffset>1050</BeginOffset><EndOffset>1081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir daha göremeyeceğini bildiği halde son sabah hepsini bir güzel suladı</Text><BeginOffset>1050</BeginOffset><EndOffset>1122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anahtarı karşı komşumuz Stanka Teyze'ye bıraktık</Text><BeginOffset>1124</BeginOffset><EndOffset>1172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Anahtarı karşı komşumuz Stanka Teyze'ye bıraktık</Text><BeginOffset>1124</BeginOffset><EndOffset>1172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemle aynı yıl gelin gelmiş, aynı doğumevinde yan yana yatmışlardı</Text><BeginOffset>1174</BeginOffset><EndOffset>1242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annemle aynı yıl gelin gelmiş, aynı doğumevinde yan yana yatmışlardı</Text><BeginOffset>1174</BeginOffset><EndOffset>1242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizimle görünmesi başına iş açabilirdi</Text><BeginOffset>1244</BeginOffset><EndOffset>1282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>1284</BeginOffset><EndOffset>1291</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizimle görünmesi başına iş açabilirdi</Text><BeginOffset>1244</BeginOffset><EndOffset>1282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabahın köründe, bütün sokağın gözü önünde kapısından çıktı ve kamyonun kasasına bir tepsi sıcak börek uzattı</Text><BeginOffset>1292</BeginOffset><EndOffset>1401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1352</BeginOffset><EndOffset>1354</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yine de sabahın köründe, bütün sokağın gözü önünde kapısından çıktı</Text><BeginOffset>1284</BeginOffset><EndOffset>1351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kamyonun kasasına bir tepsi sıcak börek uzattı</Text><BeginOffset>1355</BeginOffset><EndOffset>1401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ve kamyonun kasasına bir tepsi sıcak börek uzattı</Text><BeginOffset>1352</BeginOffset><EndOffset>1401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tepsiyi geri isteyeceğini, sakın kaybetmememizi söyledi</Text><BeginOffset>1403</BeginOffset><EndOffset>1458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Tepsiyi geri isteyeceğini, sakın kaybetmememizi söyledi</Text><BeginOffset>1403</BeginOffset><EndOffset>1458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyon köşeyi dönünceye dek yolun ortasından ayrılmadı</Text><BeginOffset>1460</BeginOffset><EndOffset>1514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dek</Text><BeginOffset>1484</BeginOffset><EndOffset>1487</EndOffset></Span></Conn>
    <Arg1><Span><Text>yolun ortasından ayrılmadı</Text><BeginOffset>1488</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyon köşeyi dönünceye</Text><BeginOffset>1460</BeginOffset><EndOffset>1483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kamyon köşeyi dönünceye dek yolun ortasından ayrılmadı</Text><BeginOffset>1460</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sınırda, kilometrelerce uzayan bir yatak, dolap ve insan kuyruğunun içinde üç gün bekledik</Text><BeginOffset>1516</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sınırda, kilometrelerce uzayan bir yatak, dolap ve insan kuyruğunun içinde üç gün bekledik</Text><BeginOffset>1516</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gündüz güneşten korunmak için kamyonun altına giriyor, gece ise denklerin üstünde nöbetleşe uyuyorduk</Text><BeginOffset>1608</BeginOffset><EndOffset>1709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1633</BeginOffset><EndOffset>1637</EndOffset></Span></Conn>
    <Arg1><Span><Text>kamyonun altına giriyor</Text><BeginOffset>1638</BeginOffset><EndOffset>1661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gündüz güneşten korunmak</Text><BeginOffset>1608</BeginOffset><EndOffset>1632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1668</BeginOffset><EndOffset>1671</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gündüz güneşten korunmak için kamyonun altına giriyor</Text><BeginOffset>1608</BeginOffset><EndOffset>1661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece</Text><BeginOffset>1663</BeginOffset><EndOffset>1667</EndOffset></Span><Span><Text>denklerin üstünde nöbetleşe uyuyorduk</Text><BeginOffset>1672</BeginOffset><EndOffset>1709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="zaten">
    <Conn/>
    <Arg1><Span><Text>Gündüz güneşten korunmak için kamyonun altına giriyor, gece ise denklerin üstünde nöbetleşe uyuyorduk</Text><BeginOffset>1608</BeginOffset><EndOffset>1709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beklemekten başka yapacak bir işimiz yoktu</Text><BeginOffset>1711</BeginOffset><EndOffset>1753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>başka</Text><BeginOffset>1723</BeginOffset><EndOffset>1728</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapacak bir işimiz yoktu</Text><BeginOffset>1729</BeginOffset><EndOffset>1753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beklemekten</Text><BeginOffset>1711</BeginOffset><EndOffset>1722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Beklemekten başka yapacak bir işimiz yoktu</Text><BeginOffset>1711</BeginOffset><EndOffset>1753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam her akşam saatini kuruyordu</Text><BeginOffset>1755</BeginOffset><EndOffset>1788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1790</BeginOffset><EndOffset>1797</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam her akşam saatini kuruyordu</Text><BeginOffset>1755</BeginOffset><EndOffset>1788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o koca tarlada saat başlarını bizim gongumuz haber verir oldu</Text><BeginOffset>1798</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Böylece o koca tarlada saat başlarını bizim gongumuz haber verir oldu</Text><BeginOffset>1790</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşıya geçtiğimizde bir memur adımı sordu</Text><BeginOffset>1861</BeginOffset><EndOffset>1903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçtiğimizde</Text><BeginOffset>1869</BeginOffset><EndOffset>1881</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir memur adımı sordu</Text><BeginOffset>1882</BeginOffset><EndOffset>1903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşıya geçtiğimizde</Text><BeginOffset>1861</BeginOffset><EndOffset>1881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>bir memur adımı sordu</Text><BeginOffset>1882</BeginOffset><EndOffset>1903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağzımı açtım, ama bir an hangisini söyleyeceğimi bilemedim</Text><BeginOffset>1905</BeginOffset><EndOffset>1963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1919</BeginOffset><EndOffset>1922</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağzımı açtım</Text><BeginOffset>1905</BeginOffset><EndOffset>1917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir an hangisini söyleyeceğimi bilemedim</Text><BeginOffset>1923</BeginOffset><EndOffset>1963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ama bir an hangisini söyleyeceğimi bilemedim</Text><BeginOffset>1919</BeginOffset><EndOffset>1963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam kalemini bıraktı ve "Acele etme kızım," dedi, "annen ne diyorsa onu yazalım</Text><BeginOffset>1965</BeginOffset><EndOffset>2045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1987</BeginOffset><EndOffset>1989</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam kalemini bıraktı</Text><BeginOffset>1965</BeginOffset><EndOffset>1986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acele etme kızım," dedi, "annen ne diyorsa onu yazalım</Text><BeginOffset>1991</BeginOffset><EndOffset>2045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>ve "Acele etme kızım," dedi</Text><BeginOffset>1987</BeginOffset><EndOffset>2014</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annen ne diyorsa onu yazalım</Text><BeginOffset>2017</BeginOffset><EndOffset>2045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>diyorsa</Text><BeginOffset>2026</BeginOffset><EndOffset>2033</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu yazalım</Text><BeginOffset>2034</BeginOffset><EndOffset>2045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annen ne diyorsa</Text><BeginOffset>2017</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adam kalemini bıraktı ve "Acele etme kızım," dedi, "annen ne diyorsa onu yazalım</Text><BeginOffset>1965</BeginOffset><EndOffset>2045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyin o kapıda biteceğini sanmıştık</Text><BeginOffset>2048</BeginOffset><EndOffset>2087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne ki</Text><BeginOffset>2089</BeginOffset><EndOffset>2094</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her şeyin o kapıda biteceğini sanmıştık</Text><BeginOffset>2048</BeginOffset><EndOffset>2087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>asıl gurbet ondan sonra başladı</Text><BeginOffset>2095</BeginOffset><EndOffset>2126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ne ki asıl gurbet ondan sonra başladı</Text><BeginOffset>2089</BeginOffset><EndOffset>2126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada Türk olduğumuz için istenmemiştik, burada ise mahalleli bize Bulgar diyordu</Text><BeginOffset>2128</BeginOffset><EndOffset>2209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2149</BeginOffset><EndOffset>2153</EndOffset></Span></Conn>
    <Arg1><Span><Text>istenmemiştik</Text><BeginOffset>2154</BeginOffset><EndOffset>2167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada Türk olduğumuz</Text><BeginOffset>2128</BeginOffset><EndOffset>2148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2176</BeginOffset><EndOffset>2179</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada Türk olduğumuz için istenmemiştik</Text><BeginOffset>2128</BeginOffset><EndOffset>2167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burada</Text><BeginOffset>2169</BeginOffset><EndOffset>2175</EndOffset></Span><Span><Text>mahalleli bize Bulgar diyordu</Text><BeginOffset>2180</BeginOffset><EndOffset>2209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orada Türk olduğumuz için istenmemiştik, burada ise mahalleli bize Bulgar diyordu</Text><BeginOffset>2128</BeginOffset><EndOffset>2209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bursa'da, uzak bir akrabanın sıvasız bodrum katına yerleştik</Text><BeginOffset>2211</BeginOffset><EndOffset>2271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bursa'da, uzak bir akrabanın sıvasız bodrum katına yerleştik</Text><BeginOffset>2211</BeginOffset><EndOffset>2271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam diplomasını saydıramayınca bir boyahanede gece bekçiliğine girdi</Text><BeginOffset>2273</BeginOffset><EndOffset>2343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>saydıramayınca</Text><BeginOffset>2291</BeginOffset><EndOffset>2305</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir boyahanede gece bekçiliğine girdi</Text><BeginOffset>2306</BeginOffset><EndOffset>2343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diplomasını saydıramayınca</Text><BeginOffset>2279</BeginOffset><EndOffset>2305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Babam diplomasını saydıramayınca bir boyahanede gece bekçiliğine girdi</Text><BeginOffset>2273</BeginOffset><EndOffset>2343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem, bıraktığı makinenin aynısının başında, bir konfeksiyon atölyesinde on dört yıl yaka dikti</Text><BeginOffset>2345</BeginOffset><EndOffset>2441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Annem, bıraktığı makinenin aynısının başında, bir konfeksiyon atölyesinde on dört yıl yaka dikti</Text><BeginOffset>2345</BeginOffset><EndOffset>2441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben okulda Türkçeyi konuşabildiğim halde yazamadığımı keşfettim</Text><BeginOffset>2443</BeginOffset><EndOffset>2506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>2478</BeginOffset><EndOffset>2483</EndOffset></Span></Conn>
    <Arg1><Span><Text>yazamadığımı keşfettim</Text><BeginOffset>2484</BeginOffset><EndOffset>2506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okulda Türkçeyi konuşabildiğim</Text><BeginOffset>2447</BeginOffset><EndOffset>2477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben okulda Türkçeyi konuşabildiğim halde yazamadığımı keşfettim</Text><BeginOffset>2443</BeginOffset><EndOffset>2506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıl bütün derslerden kaldım, yalnız kimyadan geçtim</Text><BeginOffset>2508</BeginOffset><EndOffset>2563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>yalnız</Text><BeginOffset>2541</BeginOffset><EndOffset>2547</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıl bütün derslerden kaldım</Text><BeginOffset>2508</BeginOffset><EndOffset>2539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimyadan geçtim</Text><BeginOffset>2548</BeginOffset><EndOffset>2563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>2565</BeginOffset><EndOffset>2570</EndOffset></Span></Conn>
    <Arg1><Span><Text>yalnız kimyadan geçtim</Text><BeginOffset>2541</BeginOffset><EndOffset>2563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>formüller iki ülkede de aynıydı</Text><BeginOffset>2571</BeginOffset><EndOffset>2602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>İlk yıl bütün derslerden kaldım, yalnız kimyadan geçtim. Çünkü formüller iki ülkede de aynıydı</Text><BeginOffset>2508</BeginOffset><EndOffset>2602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eczacı oluşumu, paltomun yerini alan o kitaba borçluyum</Text><BeginOffset>2604</BeginOffset><EndOffset>2659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eczacı oluşumu, paltomun yerini alan o kitaba borçluyum</Text><BeginOffset>2604</BeginOffset><EndOffset>2659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvar saati o bodrumun rutubetine ancak bir yıl dayanabildi</Text><BeginOffset>2661</BeginOffset><EndOffset>2720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Duvar saati o bodrumun rutubetine ancak bir yıl dayanabildi</Text><BeginOffset>2661</BeginOffset><EndOffset>2720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam onu hiçbir tamirciye götürmedi</Text><BeginOffset>2722</BeginOffset><EndOffset>2758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Babam onu hiçbir tamirciye götürmedi</Text><BeginOffset>2722</BeginOffset><EndOffset>2758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonradan taşındığımız üç evin üçünde de salonun baş köşesinde, dördü yirmi geçeyi gösteren bir aile büyüğü gibi asılı kaldı</Text><BeginOffset>2760</BeginOffset><EndOffset>2883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonradan taşındığımız üç evin üçünde de salonun baş köşesinde, dördü yirmi geçeyi gösteren bir aile büyüğü gibi asılı kaldı</Text><BeginOffset>2760</BeginOffset><EndOffset>2883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ninem ikinci kışı çıkaramadı</Text><BeginOffset>2885</BeginOffset><EndOffset>2913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ninem ikinci kışı çıkaramadı</Text><BeginOffset>2885</BeginOffset><EndOffset>2913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son günlerinde hep domatesleri soruyordu</Text><BeginOffset>2915</BeginOffset><EndOffset>2955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="biz de">
    <Conn/>
    <Arg1><Span><Text>Son günlerinde hep domatesleri soruyordu</Text><BeginOffset>2915</BeginOffset><EndOffset>2955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üzülmesin diye ona Stanka'dan mektup geldiğini, mahsulün çok bol olduğunu söylerdik</Text><BeginOffset>2957</BeginOffset><EndOffset>3040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2967</BeginOffset><EndOffset>2971</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona Stanka'dan mektup geldiğini, mahsulün çok bol olduğunu söylerdik</Text><BeginOffset>2972</BeginOffset><EndOffset>3040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üzülmesin</Text><BeginOffset>2957</BeginOffset><EndOffset>2966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>3042</BeginOffset><EndOffset>3046</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona Stanka'dan mektup geldiğini, mahsulün çok bol olduğunu söylerdik</Text><BeginOffset>2972</BeginOffset><EndOffset>3040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yıllarda kimseden tek satır almış değildik</Text><BeginOffset>3047</BeginOffset><EndOffset>3091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Oysa o yıllarda kimseden tek satır almış değildik</Text><BeginOffset>3042</BeginOffset><EndOffset>3091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemi oraya ancak on sekiz yıl sonra, kendi arabamla götürebildim</Text><BeginOffset>3093</BeginOffset><EndOffset>3159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annemi oraya ancak on sekiz yıl sonra, kendi arabamla götürebildim</Text><BeginOffset>3093</BeginOffset><EndOffset>3159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yol boyunca kucağında, bir sofra bezine sarılı o tepsiyi taşıdı</Text><BeginOffset>3161</BeginOffset><EndOffset>3224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yol boyunca kucağında, bir sofra bezine sarılı o tepsiyi taşıdı</Text><BeginOffset>3161</BeginOffset><EndOffset>3224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evimiz iki kez el değiştirmiş, üstelik ön odası lastikçi dükkânı yapılmıştı</Text><BeginOffset>3226</BeginOffset><EndOffset>3301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>üstelik</Text><BeginOffset>3257</BeginOffset><EndOffset>3264</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evimiz iki kez el değiştirmiş</Text><BeginOffset>3226</BeginOffset><EndOffset>3255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ön odası lastikçi dükkânı yapılmıştı</Text><BeginOffset>3265</BeginOffset><EndOffset>3301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Evimiz iki kez el değiştirmiş, üstelik ön odası lastikçi dükkânı yapılmıştı</Text><BeginOffset>3226</BeginOffset><EndOffset>3301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem o tarafa başını bile çevirmeden karşı kapıyı çaldı</Text><BeginOffset>3303</BeginOffset><EndOffset>3359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çevirmeden</Text><BeginOffset>3330</BeginOffset><EndOffset>3340</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşı kapıyı çaldı</Text><BeginOffset>3341</BeginOffset><EndOffset>3359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o tarafa başını bile çevirmeden</Text><BeginOffset>3309</BeginOffset><EndOffset>3340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Annem o tarafa başını bile çevirmeden karşı kapıyı çaldı</Text><BeginOffset>3303</BeginOffset><EndOffset>3359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki ihtiyar kadın eşikte uzun süre birbirine baktı</Text><BeginOffset>3361</BeginOffset><EndOffset>3411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İki ihtiyar kadın eşikte uzun süre birbirine baktı</Text><BeginOffset>3361</BeginOffset><EndOffset>3411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Stanka Teyze tepsiyi aldı, altını üstünü inceledi ve kenarının ezilmiş olduğunu söyledi</Text><BeginOffset>3413</BeginOffset><EndOffset>3500</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Stanka Teyze tepsiyi aldı</Text><BeginOffset>3413</BeginOffset><EndOffset>3438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altını üstünü inceledi</Text><BeginOffset>3440</BeginOffset><EndOffset>3462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3463</BeginOffset><EndOffset>3465</EndOffset></Span></Conn>
    <Arg1><Span><Text>altını üstünü inceledi</Text><BeginOffset>3440</BeginOffset><EndOffset>3462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kenarının ezilmiş olduğunu söyledi</Text><BeginOffset>3466</BeginOffset><EndOffset>3500</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>3502</BeginOffset><EndOffset>3510</EndOffset></Span></Conn>
    <Arg1><Span><Text>Stanka Teyze tepsiyi aldı, altını üstünü inceledi ve kenarının ezilmiş olduğunu söyledi</Text><BeginOffset>3413</BeginOffset><EndOffset>3500</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikisi birden olduğu yere çöküp ağlamaya başladı</Text><BeginOffset>3511</BeginOffset><EndOffset>3558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çöküp</Text><BeginOffset>3536</BeginOffset><EndOffset>3541</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağlamaya başladı</Text><BeginOffset>3542</BeginOffset><EndOffset>3558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>olduğu yere çöküp</Text><BeginOffset>3524</BeginOffset><EndOffset>3541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ardından ikisi birden olduğu yere çöküp ağlamaya başladı</Text><BeginOffset>3502</BeginOffset><EndOffset>3558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam sofraya gelen domateslerin tohumunu, o yaz bizim bahçeden topladıklarından ayırmış</Text><BeginOffset>3560</BeginOffset><EndOffset>3648</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Gerçekten de</Text><BeginOffset>3650</BeginOffset><EndOffset>3662</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akşam sofraya gelen domateslerin tohumunu, o yaz bizim bahçeden topladıklarından ayırmış</Text><BeginOffset>3560</BeginOffset><EndOffset>3648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mahsul o yıl çok bol olmuş</Text><BeginOffset>3663</BeginOffset><EndOffset>3689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>3691</BeginOffset><EndOffset>3695</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçekten de mahsul o yıl çok bol olmuş</Text><BeginOffset>3650</BeginOffset><EndOffset>3689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nineme yalan söylememişiz</Text><BeginOffset>3696</BeginOffset><EndOffset>3721</EndOffset></Span></Arg2>
  </Relation>
</Document>
