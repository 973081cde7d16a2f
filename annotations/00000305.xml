<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>okuyarak</Text><BeginOffset>61</BeginOffset><EndOffset>69</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlamak istiyorum</Text><BeginOffset>70</BeginOffset><EndOffset>88</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bir cümle okuyarak</Text><BeginOffset>46</BeginOffset><EndOffset>69</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size bir cümle okuyarak başlamak istiyorum</Text><BeginOffset>46</BeginOffset><EndOffset>88</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhatabın, işbu tebligatta belirtilen tarihte hazır bulunmaması halinde gıyabında işlem tesis edilecektir</Text><BeginOffset>91</BeginOffset><EndOffset>196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Muhatabın, işbu tebligatta belirtilen tarihte hazır bulunmaması halinde gıyabında işlem tesis edilecektir</Text><BeginOffset>91</BeginOffset><EndOffset>196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne demek istediğini anlayanlar elini kaldırabilir mi</Text><BeginOffset>199</BeginOffset><EndOffset>251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ne demek istediğini anlayanlar elini kaldırabilir mi</Text><BeginOffset>199</BeginOffset><EndOffset>251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tamam, salonda dört avukat varmış</Text><BeginOffset>253</BeginOffset><EndOffset>286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tamam, salonda dört avukat varmış</Text><BeginOffset>253</BeginOffset><EndOffset>286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu cümle, benim çalıştığım eyalette her yıl yaklaşık iki yüz bin kişinin posta kutusuna giren bir mektuptan alındı</Text><BeginOffset>288</BeginOffset><EndOffset>402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>404</BeginOffset><EndOffset>406</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu cümle, benim çalıştığım eyalette her yıl yaklaşık iki yüz bin kişinin posta kutusuna giren bir mektuptan alındı</Text><BeginOffset>288</BeginOffset><EndOffset>402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aslında çok basit bir şey söylüyor</Text><BeginOffset>407</BeginOffset><EndOffset>441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve aslında çok basit bir şey söylüyor</Text><BeginOffset>404</BeginOffset><EndOffset>441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salı günü gelmezseniz başınız derde girer</Text><BeginOffset>443</BeginOffset><EndOffset>484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>gelmezseniz</Text><BeginOffset>453</BeginOffset><EndOffset>464</EndOffset></Span></Conn>
    <Arg1><Span><Text>başınız derde girer</Text><BeginOffset>465</BeginOffset><EndOffset>484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salı günü gelmezseniz</Text><BeginOffset>443</BeginOffset><EndOffset>464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Salı günü gelmezseniz başınız derde girer</Text><BeginOffset>443</BeginOffset><EndOffset>484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört yıl boyunca, küçük bir sanayi kentindeki alt derece bir mahkemede yargıçlık yaptım</Text><BeginOffset>486</BeginOffset><EndOffset>576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On dört yıl boyunca, küçük bir sanayi kentindeki alt derece bir mahkemede yargıçlık yaptım</Text><BeginOffset>486</BeginOffset><EndOffset>576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önüme gelen davalar televizyonda gördüklerinize hiç benzemiyordu</Text><BeginOffset>578</BeginOffset><EndOffset>642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Önüme gelen davalar televizyonda gördüklerinize hiç benzemiyordu</Text><BeginOffset>578</BeginOffset><EndOffset>642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırık stop lambaları, tasmasız köpekler ve ödenmemiş otobüs biletleriyle uğraşıyordum</Text><BeginOffset>644</BeginOffset><EndOffset>729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırık stop lambaları, tasmasız köpekler ve ödenmemiş otobüs biletleriyle uğraşıyordum</Text><BeginOffset>644</BeginOffset><EndOffset>729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her sabah listemdeki insanların üçte biri duruşmaya gelmezdi ve ben her biri için bir yakalama emri imzalardım</Text><BeginOffset>731</BeginOffset><EndOffset>841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>792</BeginOffset><EndOffset>794</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her sabah listemdeki insanların üçte biri duruşmaya gelmezdi</Text><BeginOffset>731</BeginOffset><EndOffset>791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben her biri için bir yakalama emri imzalardım</Text><BeginOffset>795</BeginOffset><EndOffset>841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Her sabah listemdeki insanların üçte biri duruşmaya gelmezdi</Text><BeginOffset>731</BeginOffset><EndOffset>791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ben her biri için bir yakalama emri imzalardım</Text><BeginOffset>792</BeginOffset><EndOffset>841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ve ben her biri için bir yakalama emri imzalardım</Text><BeginOffset>792</BeginOffset><EndOffset>841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu kahvemi içerken yapardım</Text><BeginOffset>843</BeginOffset><EndOffset>872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>içerken</Text><BeginOffset>856</BeginOffset><EndOffset>863</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapardım</Text><BeginOffset>864</BeginOffset><EndOffset>872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu kahvemi içerken</Text><BeginOffset>843</BeginOffset><EndOffset>863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunu kahvemi içerken yapardım</Text><BeginOffset>843</BeginOffset><EndOffset>872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların yasayı umursamadığını varsayıyordum</Text><BeginOffset>874</BeginOffset><EndOffset>917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>919</BeginOffset><EndOffset>924</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onların yasayı umursamadığını varsayıyordum</Text><BeginOffset>874</BeginOffset><EndOffset>917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana böyle öğretilmişti</Text><BeginOffset>925</BeginOffset><EndOffset>948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>950</BeginOffset><EndOffset>955</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her sabah listemdeki insanların üçte biri duruşmaya gelmezdi ve ben her biri için bir yakalama emri imzalardım. Bunu kahvemi içerken yapardım. Onların yasayı umursamadığını varsayıyordum, çünkü bana böyle öğretilmişti</Text><BeginOffset>731</BeginOffset><EndOffset>948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir pazartesi, Dennis adında bir aşçıyı kelepçeli olarak karşıma getirdiler</Text><BeginOffset>956</BeginOffset><EndOffset>1031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra bir pazartesi, Dennis adında bir aşçıyı kelepçeli olarak karşıma getirdiler</Text><BeginOffset>950</BeginOffset><EndOffset>1031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk dolarlık bir ceza yüzünden hafta sonunu nezarette geçirmiş ve bu arada işini kaybetmişti</Text><BeginOffset>1033</BeginOffset><EndOffset>1126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1097</BeginOffset><EndOffset>1099</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırk dolarlık bir ceza yüzünden hafta sonunu nezarette geçirmiş</Text><BeginOffset>1033</BeginOffset><EndOffset>1096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu arada işini kaybetmişti</Text><BeginOffset>1100</BeginOffset><EndOffset>1126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>bu arada</Text><BeginOffset>1100</BeginOffset><EndOffset>1108</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırk dolarlık bir ceza yüzünden hafta sonunu nezarette geçirmiş</Text><BeginOffset>1033</BeginOffset><EndOffset>1096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bu arada işini kaybetmişti</Text><BeginOffset>1097</BeginOffset><EndOffset>1126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırk dolarlık bir ceza yüzünden hafta sonunu nezarette geçirmiş ve bu arada işini kaybetmişti</Text><BeginOffset>1033</BeginOffset><EndOffset>1126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona neden gelmediğini sorduğumda cüzdanından özenle katlanmış bir kâğıt çıkardı</Text><BeginOffset>1128</BeginOffset><EndOffset>1207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sorduğumda</Text><BeginOffset>1150</BeginOffset><EndOffset>1160</EndOffset></Span></Conn>
    <Arg1><Span><Text>cüzdanından özenle katlanmış bir kâğıt çıkardı</Text><BeginOffset>1161</BeginOffset><EndOffset>1207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona neden gelmediğini sorduğumda</Text><BeginOffset>1128</BeginOffset><EndOffset>1160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>cüzdanından özenle katlanmış bir kâğıt çıkardı</Text><BeginOffset>1161</BeginOffset><EndOffset>1207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim mektubumuzdu</Text><BeginOffset>1209</BeginOffset><EndOffset>1227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bizim mektubumuzdu</Text><BeginOffset>1209</BeginOffset><EndOffset>1227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu atmamıştı</Text><BeginOffset>1229</BeginOffset><EndOffset>1242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>tersine</Text><BeginOffset>1244</BeginOffset><EndOffset>1251</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu atmamıştı</Text><BeginOffset>1229</BeginOffset><EndOffset>1242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç ay boyunca yanında taşımıştı</Text><BeginOffset>1253</BeginOffset><EndOffset>1284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>tersine, üç ay boyunca yanında taşımıştı</Text><BeginOffset>1244</BeginOffset><EndOffset>1284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gıyabında” sözcüğünü sözlükte aramış ve işin kendisi olmadan halledileceği sonucuna varmıştı</Text><BeginOffset>1287</BeginOffset><EndOffset>1379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1324</BeginOffset><EndOffset>1326</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gıyabında” sözcüğünü sözlükte aramış</Text><BeginOffset>1287</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işin kendisi olmadan halledileceği sonucuna varmıştı</Text><BeginOffset>1327</BeginOffset><EndOffset>1379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Gıyabında” sözcüğünü sözlükte aramış</Text><BeginOffset>1287</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve işin kendisi olmadan halledileceği sonucuna varmıştı</Text><BeginOffset>1324</BeginOffset><EndOffset>1379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>1381</BeginOffset><EndOffset>1398</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gıyabında” sözcüğünü sözlükte aramış ve işin kendisi olmadan halledileceği sonucuna varmıştı</Text><BeginOffset>1287</BeginOffset><EndOffset>1379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adam tam olarak ona söylediğimizi sandığı şeyi yapmıştı</Text><BeginOffset>1400</BeginOffset><EndOffset>1455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, adam tam olarak ona söylediğimizi sandığı şeyi yapmıştı</Text><BeginOffset>1381</BeginOffset><EndOffset>1455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam mektubu eve götürüp fizik öğretmeni olan kocama gösterdim</Text><BeginOffset>1457</BeginOffset><EndOffset>1522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>götürüp</Text><BeginOffset>1477</BeginOffset><EndOffset>1484</EndOffset></Span></Conn>
    <Arg1><Span><Text>fizik öğretmeni olan kocama gösterdim</Text><BeginOffset>1485</BeginOffset><EndOffset>1522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam mektubu eve götürüp</Text><BeginOffset>1457</BeginOffset><EndOffset>1484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>fizik öğretmeni olan kocama gösterdim</Text><BeginOffset>1485</BeginOffset><EndOffset>1522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kez okumasına rağmen duruşma saatini bulamadı</Text><BeginOffset>1524</BeginOffset><EndOffset>1573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>1542</BeginOffset><EndOffset>1548</EndOffset></Span></Conn>
    <Arg1><Span><Text>duruşma saatini bulamadı</Text><BeginOffset>1549</BeginOffset><EndOffset>1573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kez okumasına</Text><BeginOffset>1524</BeginOffset><EndOffset>1541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>duruşma saatini bulamadı</Text><BeginOffset>1549</BeginOffset><EndOffset>1573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat arka sayfada, on yedinci satırdaydı</Text><BeginOffset>1575</BeginOffset><EndOffset>1615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1644</BeginOffset><EndOffset>1647</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat arka sayfada, on yedinci satırdaydı</Text><BeginOffset>1575</BeginOffset><EndOffset>1615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayfanın en görünür yerini</Text><BeginOffset>1617</BeginOffset><EndOffset>1643</EndOffset></Span><Span><Text>mahkemenin arması ve benim adım kaplıyordu</Text><BeginOffset>1648</BeginOffset><EndOffset>1690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sayfanın en görünür yerini ise mahkemenin arması ve benim adım kaplıyordu</Text><BeginOffset>1617</BeginOffset><EndOffset>1690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hukukçular neden böyle yazıyor</Text><BeginOffset>1692</BeginOffset><EndOffset>1727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1708</BeginOffset><EndOffset>1713</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence bunun kötü niyetle pek ilgisi yok. Korkuyoruz</Text><BeginOffset>1729</BeginOffset><EndOffset>1780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hukukçular neden böyle yazıyor</Text><BeginOffset>1692</BeginOffset><EndOffset>1727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Bence bunun kötü niyetle pek ilgisi yok</Text><BeginOffset>1729</BeginOffset><EndOffset>1768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkuyoruz</Text><BeginOffset>1770</BeginOffset><EndOffset>1780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Korkuyoruz</Text><BeginOffset>1770</BeginOffset><EndOffset>1780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski bir cümle yüz yıldır hiçbir üst mahkemeden dönmediyse, ona dokunan ilk kişi olmak istemezsiniz</Text><BeginOffset>1782</BeginOffset><EndOffset>1881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>dönmediyse</Text><BeginOffset>1830</BeginOffset><EndOffset>1840</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona dokunan ilk kişi olmak istemezsiniz</Text><BeginOffset>1842</BeginOffset><EndOffset>1881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski bir cümle yüz yıldır hiçbir üst mahkemeden dönmediyse</Text><BeginOffset>1782</BeginOffset><EndOffset>1840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1883</BeginOffset><EndOffset>1890</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eski bir cümle yüz yıldır hiçbir üst mahkemeden dönmediyse, ona dokunan ilk kişi olmak istemezsiniz</Text><BeginOffset>1782</BeginOffset><EndOffset>1881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her kuşak bir öncekinin formunu kopyalıyor ve ne olur ne olmaz diye sonuna bir paragraf daha ekliyor</Text><BeginOffset>1891</BeginOffset><EndOffset>1991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1934</BeginOffset><EndOffset>1936</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böylece her kuşak bir öncekinin formunu kopyalıyor</Text><BeginOffset>1883</BeginOffset><EndOffset>1933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne olur ne olmaz diye sonuna bir paragraf daha ekliyor</Text><BeginOffset>1937</BeginOffset><EndOffset>1991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>1993</BeginOffset><EndOffset>2005</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böylece her kuşak bir öncekinin formunu kopyalıyor ve ne olur ne olmaz diye sonuna bir paragraf daha ekliyor</Text><BeginOffset>1883</BeginOffset><EndOffset>1991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elimizde, alıcısı dışında herkes düşünülerek yazılmış belgeler kalıyor</Text><BeginOffset>2006</BeginOffset><EndOffset>2076</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak elimizde, alıcısı dışında herkes düşünülerek yazılmış belgeler kalıyor</Text><BeginOffset>1993</BeginOffset><EndOffset>2076</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mektubu yeniden yazmak amacıyla küçük bir ekip kurduk</Text><BeginOffset>2078</BeginOffset><EndOffset>2131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>2101</BeginOffset><EndOffset>2109</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük bir ekip kurduk</Text><BeginOffset>2110</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mektubu yeniden yazmak</Text><BeginOffset>2078</BeginOffset><EndOffset>2100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>küçük bir ekip kurduk</Text><BeginOffset>2110</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekipte bir grafik tasarımcı, bir ilkokul öğretmeni ve Dennis vardı</Text><BeginOffset>2133</BeginOffset><EndOffset>2199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>küçük bir ekip kurduk. Ekipte bir grafik tasarımcı, bir ilkokul öğretmeni ve Dennis vardı</Text><BeginOffset>2110</BeginOffset><EndOffset>2199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her taslağı çamaşırhanelerde sıra bekleyen insanlara okuttuk</Text><BeginOffset>2201</BeginOffset><EndOffset>2261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her taslağı çamaşırhanelerde sıra bekleyen insanlara okuttuk</Text><BeginOffset>2201</BeginOffset><EndOffset>2261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi kaşlarını çatar çatmaz o cümlenin üstünü çiziyorduk</Text><BeginOffset>2263</BeginOffset><EndOffset>2321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çatar çatmaz</Text><BeginOffset>2280</BeginOffset><EndOffset>2292</EndOffset></Span></Conn>
    <Arg1><Span><Text>o cümlenin üstünü çiziyorduk</Text><BeginOffset>2293</BeginOffset><EndOffset>2321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi kaşlarını çatar çatmaz</Text><BeginOffset>2263</BeginOffset><EndOffset>2292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>sonunda</Text><BeginOffset>2340</BeginOffset><EndOffset>2347</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her taslağı çamaşırhanelerde sıra bekleyen insanlara okuttuk. Birisi kaşlarını çatar çatmaz o cümlenin üstünü çiziyorduk</Text><BeginOffset>2201</BeginOffset><EndOffset>2321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yüz sözcük</Text><BeginOffset>2323</BeginOffset><EndOffset>2339</EndOffset></Span><Span><Text>seksene indi</Text><BeginOffset>2348</BeginOffset><EndOffset>2360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dokuz yüz sözcük sonunda seksene indi</Text><BeginOffset>2323</BeginOffset><EndOffset>2360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni mektup nereye, ne zaman geleceğinizi söylüyor ve çocuğunuzu yanınızda getirebileceğinizi belirtiyor</Text><BeginOffset>2362</BeginOffset><EndOffset>2466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2413</BeginOffset><EndOffset>2415</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni mektup nereye, ne zaman geleceğinizi söylüyor</Text><BeginOffset>2362</BeginOffset><EndOffset>2412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuğunuzu yanınızda getirebileceğinizi belirtiyor</Text><BeginOffset>2416</BeginOffset><EndOffset>2466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2468</BeginOffset><EndOffset>2474</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni mektup nereye, ne zaman geleceğinizi söylüyor ve çocuğunuzu yanınızda getirebileceğinizi belirtiyor</Text><BeginOffset>2362</BeginOffset><EndOffset>2466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duruşmadan bir gün önce telefonunuza bir mesaj gönderiyoruz</Text><BeginOffset>2475</BeginOffset><EndOffset>2534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca duruşmadan bir gün önce telefonunuza bir mesaj gönderiyoruz</Text><BeginOffset>2468</BeginOffset><EndOffset>2534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dişçim bunu yirmi yıldır yapıyor</Text><BeginOffset>2536</BeginOffset><EndOffset>2568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dişçim bunu yirmi yıldır yapıyor</Text><BeginOffset>2536</BeginOffset><EndOffset>2568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En uzun tartışmayı tek bir sözcük üzerinde yaptık</Text><BeginOffset>2570</BeginOffset><EndOffset>2619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>En uzun tartışmayı tek bir sözcük üzerinde yaptık</Text><BeginOffset>2570</BeginOffset><EndOffset>2619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sözcük “lütfen”di</Text><BeginOffset>2621</BeginOffset><EndOffset>2640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>En uzun tartışmayı tek bir sözcük üzerinde yaptık. O sözcük “lütfen”di</Text><BeginOffset>2570</BeginOffset><EndOffset>2640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başkâtibimiz, bir mahkemenin kimseden ricada bulunamayacağı konusunda son derece emindi</Text><BeginOffset>2642</BeginOffset><EndOffset>2729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2735</BeginOffset><EndOffset>2737</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başkâtibimiz, bir mahkemenin kimseden ricada bulunamayacağı konusunda son derece emindi</Text><BeginOffset>2642</BeginOffset><EndOffset>2729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>2731</BeginOffset><EndOffset>2734</EndOffset></Span><Span><Text>iki ayrı mektup bastırdık ve üç ay boyunca bunları rastgele postaladık</Text><BeginOffset>2738</BeginOffset><EndOffset>2808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2764</BeginOffset><EndOffset>2766</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de iki ayrı mektup bastırdık</Text><BeginOffset>2731</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç ay boyunca bunları rastgele postaladık</Text><BeginOffset>2767</BeginOffset><EndOffset>2808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Biz de iki ayrı mektup bastırdık ve üç ay boyunca bunları rastgele postaladık</Text><BeginOffset>2731</BeginOffset><EndOffset>2808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kibar olanı alanlar sadece daha sık gelmekle kalmadı, aynı zamanda gelemeyecekleri günü önceden haber verdiler</Text><BeginOffset>2810</BeginOffset><EndOffset>2920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>2864</BeginOffset><EndOffset>2876</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kibar olanı alanlar sadece daha sık gelmekle kalmadı</Text><BeginOffset>2810</BeginOffset><EndOffset>2862</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelemeyecekleri günü önceden haber verdiler</Text><BeginOffset>2877</BeginOffset><EndOffset>2920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>aynı zamanda gelemeyecekleri günü önceden haber verdiler</Text><BeginOffset>2864</BeginOffset><EndOffset>2920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalemdeki telefon yıllardır ilk kez çalıyordu</Text><BeginOffset>2922</BeginOffset><EndOffset>2967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kalemdeki telefon yıllardır ilk kez çalıyordu</Text><BeginOffset>2922</BeginOffset><EndOffset>2967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar, karşılarında kendilerini dinleyebilecek birinin bulunduğunu o küçücük sözcükten anlamışlardı</Text><BeginOffset>2969</BeginOffset><EndOffset>3071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlar, karşılarında kendilerini dinleyebilecek birinin bulunduğunu o küçücük sözcükten anlamışlardı</Text><BeginOffset>2969</BeginOffset><EndOffset>3071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başkâtip bugün bütün e-postalarına onunla başlıyor</Text><BeginOffset>3073</BeginOffset><EndOffset>3123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Başkâtip bugün bütün e-postalarına onunla başlıyor</Text><BeginOffset>3073</BeginOffset><EndOffset>3123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı meslektaşlarım sade dilin mahkemeye duyulan saygıyı azaltacağını öne sürdü</Text><BeginOffset>3125</BeginOffset><EndOffset>3204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3206</BeginOffset><EndOffset>3211</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı meslektaşlarım sade dilin mahkemeye duyulan saygıyı azaltacağını öne sürdü</Text><BeginOffset>3125</BeginOffset><EndOffset>3204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yıl duruşmaya gelmeyenlerin sayısı neredeyse yarıya düştü</Text><BeginOffset>3212</BeginOffset><EndOffset>3273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>3350</BeginOffset><EndOffset>3366</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak ilk yıl duruşmaya gelmeyenlerin sayısı neredeyse yarıya düştü</Text><BeginOffset>3206</BeginOffset><EndOffset>3273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, binlerce insanın o geceyi bir hücrede değil, kendi yatağında geçirmesi anlamına geliyor</Text><BeginOffset>3275</BeginOffset><EndOffset>3366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>3368</BeginOffset><EndOffset>3375</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak ilk yıl duruşmaya gelmeyenlerin sayısı neredeyse yarıya düştü. Bu, binlerce insanın o geceyi bir hücrede değil, kendi yatağında geçirmesi anlamına geliyor</Text><BeginOffset>3206</BeginOffset><EndOffset>3366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun için tek bir yasayı değiştirmemiz gerekmedi</Text><BeginOffset>3376</BeginOffset><EndOffset>3425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Ancak ilk yıl duruşmaya gelmeyenlerin sayısı neredeyse yarıya düştü. Bu, binlerce insanın o geceyi bir hücrede değil, kendi yatağında geçirmesi anlamına geliyor. Üstelik bunun için tek bir yasayı değiştirmemiz gerekmedi</Text><BeginOffset>3206</BeginOffset><EndOffset>3425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elbette iyi yazılmış bir mektup yoksulluğu ortadan kaldırmıyor</Text><BeginOffset>3427</BeginOffset><EndOffset>3489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Elbette iyi yazılmış bir mektup yoksulluğu ortadan kaldırmıyor</Text><BeginOffset>3427</BeginOffset><EndOffset>3489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar hâlâ otobüs parası bulamadıkları ya da patronlarından izin alamadıkları için duruşma kaçırıyor</Text><BeginOffset>3491</BeginOffset><EndOffset>3594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>3533</BeginOffset><EndOffset>3538</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar hâlâ otobüs parası bulamadıkları</Text><BeginOffset>3491</BeginOffset><EndOffset>3532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>patronlarından izin alamadıkları için</Text><BeginOffset>3539</BeginOffset><EndOffset>3576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3572</BeginOffset><EndOffset>3576</EndOffset></Span></Conn>
    <Arg1><Span><Text>duruşma kaçırıyor</Text><BeginOffset>3577</BeginOffset><EndOffset>3594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ otobüs parası bulamadıkları ya da patronlarından izin alamadıkları</Text><BeginOffset>3500</BeginOffset><EndOffset>3571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3596</BeginOffset><EndOffset>3599</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elbette iyi yazılmış bir mektup yoksulluğu ortadan kaldırmıyor. İnsanlar hâlâ otobüs parası bulamadıkları ya da patronlarından izin alamadıkları için duruşma kaçırıyor</Text><BeginOffset>3427</BeginOffset><EndOffset>3594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hukuk fakültesinin ilk gününde bize, yasayı bilmemenin mazeret olmadığı söylenir. Eğer vatandaştan bunu bekliyorsak, ona anlayabileceği bir yasa borçluyuz</Text><BeginOffset>3600</BeginOffset><EndOffset>3754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>Ama hukuk fakültesinin ilk gününde bize, yasayı bilmemenin mazeret olmadığı söylenir</Text><BeginOffset>3596</BeginOffset><EndOffset>3680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer vatandaştan bunu bekliyorsak, ona anlayabileceği bir yasa borçluyuz</Text><BeginOffset>3682</BeginOffset><EndOffset>3754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bekliyorsak</Text><BeginOffset>3704</BeginOffset><EndOffset>3715</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona anlayabileceği bir yasa borçluyuz</Text><BeginOffset>3717</BeginOffset><EndOffset>3754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer vatandaştan bunu bekliyorsak</Text><BeginOffset>3682</BeginOffset><EndOffset>3715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer vatandaştan bunu bekliyorsak, ona anlayabileceği bir yasa borçluyuz</Text><BeginOffset>3682</BeginOffset><EndOffset>3754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3756</BeginOffset><EndOffset>3767</EndOffset></Span></Arg2>
  </Relation>
</Document>
