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
    <Arg2><Span><Text>On dört yıl boyunca alt derece bir mahkemede yargıçlık yaptım</Text><BeginOffset>486</BeginOffset><EndOffset>547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On dört yıl boyunca alt derece bir mahkemede yargıçlık yaptım</Text><BeginOffset>486</BeginOffset><EndOffset>547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önüme gelen davalar televizyonda gördüklerinize hiç benzemiyordu</Text><BeginOffset>549</BeginOffset><EndOffset>613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Önüme gelen davalar televizyonda gördüklerinize hiç benzemiyordu</Text><BeginOffset>549</BeginOffset><EndOffset>613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırık stop lambaları, tasmasız köpekler ve ödenmemiş otobüs biletleriyle uğraşıyordum</Text><BeginOffset>615</BeginOffset><EndOffset>700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırık stop lambaları, tasmasız köpekler ve ödenmemiş otobüs biletleriyle uğraşıyordum</Text><BeginOffset>615</BeginOffset><EndOffset>700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her sabah listemdeki insanların üçte biri duruşmaya gelmezdi ve ben her biri için bir yakalama emri imzalardım</Text><BeginOffset>702</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>763</BeginOffset><EndOffset>765</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her sabah listemdeki insanların üçte biri duruşmaya gelmezdi</Text><BeginOffset>702</BeginOffset><EndOffset>762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben her biri için bir yakalama emri imzalardım</Text><BeginOffset>766</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Her sabah listemdeki insanların üçte biri duruşmaya gelmezdi</Text><BeginOffset>702</BeginOffset><EndOffset>762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ben her biri için bir yakalama emri imzalardım</Text><BeginOffset>763</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ve ben her biri için bir yakalama emri imzalardım</Text><BeginOffset>763</BeginOffset><EndOffset>812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu kahvemi içerken yapardım</Text><BeginOffset>814</BeginOffset><EndOffset>843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>içerken</Text><BeginOffset>827</BeginOffset><EndOffset>834</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapardım</Text><BeginOffset>835</BeginOffset><EndOffset>843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu kahvemi içerken</Text><BeginOffset>814</BeginOffset><EndOffset>834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunu kahvemi içerken yapardım</Text><BeginOffset>814</BeginOffset><EndOffset>843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların yasayı umursamadığını varsayıyordum</Text><BeginOffset>845</BeginOffset><EndOffset>888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>890</BeginOffset><EndOffset>895</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onların yasayı umursamadığını varsayıyordum</Text><BeginOffset>845</BeginOffset><EndOffset>888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana böyle öğretilmişti</Text><BeginOffset>896</BeginOffset><EndOffset>919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>921</BeginOffset><EndOffset>926</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her sabah listemdeki insanların üçte biri duruşmaya gelmezdi ve ben her biri için bir yakalama emri imzalardım. Bunu kahvemi içerken yapardım. Onların yasayı umursamadığını varsayıyordum, çünkü bana böyle öğretilmişti</Text><BeginOffset>702</BeginOffset><EndOffset>919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir pazartesi, Dennis adında bir aşçıyı kelepçeli olarak karşıma getirdiler</Text><BeginOffset>927</BeginOffset><EndOffset>1002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra bir pazartesi, Dennis adında bir aşçıyı kelepçeli olarak karşıma getirdiler</Text><BeginOffset>921</BeginOffset><EndOffset>1002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk dolarlık bir ceza yüzünden hafta sonunu nezarette geçirmiş ve bu arada işini kaybetmişti</Text><BeginOffset>1004</BeginOffset><EndOffset>1097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1068</BeginOffset><EndOffset>1070</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırk dolarlık bir ceza yüzünden hafta sonunu nezarette geçirmiş</Text><BeginOffset>1004</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu arada işini kaybetmişti</Text><BeginOffset>1071</BeginOffset><EndOffset>1097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>bu arada</Text><BeginOffset>1071</BeginOffset><EndOffset>1079</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırk dolarlık bir ceza yüzünden hafta sonunu nezarette geçirmiş</Text><BeginOffset>1004</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bu arada işini kaybetmişti</Text><BeginOffset>1068</BeginOffset><EndOffset>1097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırk dolarlık bir ceza yüzünden hafta sonunu nezarette geçirmiş ve bu arada işini kaybetmişti</Text><BeginOffset>1004</BeginOffset><EndOffset>1097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona neden gelmediğini sorduğumda cüzdanından özenle katlanmış bir kâğıt çıkardı</Text><BeginOffset>1099</BeginOffset><EndOffset>1178</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sorduğumda</Text><BeginOffset>1121</BeginOffset><EndOffset>1131</EndOffset></Span></Conn>
    <Arg1><Span><Text>cüzdanından özenle katlanmış bir kâğıt çıkardı</Text><BeginOffset>1132</BeginOffset><EndOffset>1178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona neden gelmediğini sorduğumda</Text><BeginOffset>1099</BeginOffset><EndOffset>1131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>cüzdanından özenle katlanmış bir kâğıt çıkardı</Text><BeginOffset>1132</BeginOffset><EndOffset>1178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim mektubumuzdu</Text><BeginOffset>1180</BeginOffset><EndOffset>1198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bizim mektubumuzdu</Text><BeginOffset>1180</BeginOffset><EndOffset>1198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu atmamıştı</Text><BeginOffset>1200</BeginOffset><EndOffset>1213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>tersine</Text><BeginOffset>1215</BeginOffset><EndOffset>1222</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu atmamıştı</Text><BeginOffset>1200</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç ay boyunca yanında taşımıştı</Text><BeginOffset>1224</BeginOffset><EndOffset>1255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>tersine, üç ay boyunca yanında taşımıştı</Text><BeginOffset>1215</BeginOffset><EndOffset>1255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gıyabında” sözcüğünü sözlükte aramış ve işin kendisi olmadan halledileceği sonucuna varmıştı</Text><BeginOffset>1258</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1295</BeginOffset><EndOffset>1297</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gıyabında” sözcüğünü sözlükte aramış</Text><BeginOffset>1258</BeginOffset><EndOffset>1294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işin kendisi olmadan halledileceği sonucuna varmıştı</Text><BeginOffset>1298</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Gıyabında” sözcüğünü sözlükte aramış</Text><BeginOffset>1258</BeginOffset><EndOffset>1294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve işin kendisi olmadan halledileceği sonucuna varmıştı</Text><BeginOffset>1295</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>1352</BeginOffset><EndOffset>1369</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gıyabında” sözcüğünü sözlükte aramış ve işin kendisi olmadan halledileceği sonucuna varmıştı</Text><BeginOffset>1258</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adam tam olarak ona söylediğimizi sandığı şeyi yapmıştı</Text><BeginOffset>1371</BeginOffset><EndOffset>1426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, adam tam olarak ona söylediğimizi sandığı şeyi yapmıştı</Text><BeginOffset>1352</BeginOffset><EndOffset>1426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam mektubu eve götürüp fizik öğretmeni olan kocama gösterdim</Text><BeginOffset>1428</BeginOffset><EndOffset>1493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>götürüp</Text><BeginOffset>1448</BeginOffset><EndOffset>1455</EndOffset></Span></Conn>
    <Arg1><Span><Text>fizik öğretmeni olan kocama gösterdim</Text><BeginOffset>1456</BeginOffset><EndOffset>1493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam mektubu eve götürüp</Text><BeginOffset>1428</BeginOffset><EndOffset>1455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>fizik öğretmeni olan kocama gösterdim</Text><BeginOffset>1456</BeginOffset><EndOffset>1493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kez okumasına rağmen duruşma saatini bulamadı</Text><BeginOffset>1495</BeginOffset><EndOffset>1544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>1513</BeginOffset><EndOffset>1519</EndOffset></Span></Conn>
    <Arg1><Span><Text>duruşma saatini bulamadı</Text><BeginOffset>1520</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kez okumasına</Text><BeginOffset>1495</BeginOffset><EndOffset>1512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>duruşma saatini bulamadı</Text><BeginOffset>1520</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat arka sayfada, on yedinci satırdaydı</Text><BeginOffset>1546</BeginOffset><EndOffset>1586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1615</BeginOffset><EndOffset>1618</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat arka sayfada, on yedinci satırdaydı</Text><BeginOffset>1546</BeginOffset><EndOffset>1586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayfanın en görünür yerini</Text><BeginOffset>1588</BeginOffset><EndOffset>1614</EndOffset></Span><Span><Text>mahkemenin arması ve benim adım kaplıyordu</Text><BeginOffset>1619</BeginOffset><EndOffset>1661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sayfanın en görünür yerini ise mahkemenin arması ve benim adım kaplıyordu</Text><BeginOffset>1588</BeginOffset><EndOffset>1661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hukukçular neden böyle yazıyor</Text><BeginOffset>1663</BeginOffset><EndOffset>1698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1679</BeginOffset><EndOffset>1684</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence bunun kötü niyetle pek ilgisi yok. Korkuyoruz</Text><BeginOffset>1700</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hukukçular neden böyle yazıyor</Text><BeginOffset>1663</BeginOffset><EndOffset>1698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Bence bunun kötü niyetle pek ilgisi yok</Text><BeginOffset>1700</BeginOffset><EndOffset>1739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkuyoruz</Text><BeginOffset>1741</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Korkuyoruz</Text><BeginOffset>1741</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski bir cümle yüz yıldır hiçbir üst mahkemeden dönmediyse, ona dokunan ilk kişi olmak istemezsiniz</Text><BeginOffset>1753</BeginOffset><EndOffset>1852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>dönmediyse</Text><BeginOffset>1801</BeginOffset><EndOffset>1811</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona dokunan ilk kişi olmak istemezsiniz</Text><BeginOffset>1813</BeginOffset><EndOffset>1852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski bir cümle yüz yıldır hiçbir üst mahkemeden dönmediyse</Text><BeginOffset>1753</BeginOffset><EndOffset>1811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1854</BeginOffset><EndOffset>1861</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eski bir cümle yüz yıldır hiçbir üst mahkemeden dönmediyse, ona dokunan ilk kişi olmak istemezsiniz</Text><BeginOffset>1753</BeginOffset><EndOffset>1852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her kuşak bir öncekinin formunu kopyalıyor ve ne olur ne olmaz diye sonuna bir paragraf daha ekliyor</Text><BeginOffset>1862</BeginOffset><EndOffset>1962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1905</BeginOffset><EndOffset>1907</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böylece her kuşak bir öncekinin formunu kopyalıyor</Text><BeginOffset>1854</BeginOffset><EndOffset>1904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne olur ne olmaz diye sonuna bir paragraf daha ekliyor</Text><BeginOffset>1908</BeginOffset><EndOffset>1962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>1964</BeginOffset><EndOffset>1976</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böylece her kuşak bir öncekinin formunu kopyalıyor ve ne olur ne olmaz diye sonuna bir paragraf daha ekliyor</Text><BeginOffset>1854</BeginOffset><EndOffset>1962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elimizde, alıcısı dışında herkes düşünülerek yazılmış belgeler kalıyor</Text><BeginOffset>1977</BeginOffset><EndOffset>2047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak elimizde, alıcısı dışında herkes düşünülerek yazılmış belgeler kalıyor</Text><BeginOffset>1964</BeginOffset><EndOffset>2047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mektubu yeniden yazmak amacıyla küçük bir ekip kurduk</Text><BeginOffset>2049</BeginOffset><EndOffset>2102</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>2072</BeginOffset><EndOffset>2080</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük bir ekip kurduk</Text><BeginOffset>2081</BeginOffset><EndOffset>2102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mektubu yeniden yazmak</Text><BeginOffset>2049</BeginOffset><EndOffset>2071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>küçük bir ekip kurduk</Text><BeginOffset>2081</BeginOffset><EndOffset>2102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekipte bir grafik tasarımcı, bir ilkokul öğretmeni ve Dennis vardı</Text><BeginOffset>2104</BeginOffset><EndOffset>2170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>küçük bir ekip kurduk. Ekipte bir grafik tasarımcı, bir ilkokul öğretmeni ve Dennis vardı</Text><BeginOffset>2081</BeginOffset><EndOffset>2170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her taslağı çamaşırhanelerde sıra bekleyen insanlara okuttuk</Text><BeginOffset>2172</BeginOffset><EndOffset>2232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her taslağı çamaşırhanelerde sıra bekleyen insanlara okuttuk</Text><BeginOffset>2172</BeginOffset><EndOffset>2232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi kaşlarını çatar çatmaz o cümlenin üstünü çiziyorduk</Text><BeginOffset>2234</BeginOffset><EndOffset>2292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çatar çatmaz</Text><BeginOffset>2251</BeginOffset><EndOffset>2263</EndOffset></Span></Conn>
    <Arg1><Span><Text>o cümlenin üstünü çiziyorduk</Text><BeginOffset>2264</BeginOffset><EndOffset>2292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi kaşlarını çatar çatmaz</Text><BeginOffset>2234</BeginOffset><EndOffset>2263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>sonunda</Text><BeginOffset>2311</BeginOffset><EndOffset>2318</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her taslağı çamaşırhanelerde sıra bekleyen insanlara okuttuk. Birisi kaşlarını çatar çatmaz o cümlenin üstünü çiziyorduk</Text><BeginOffset>2172</BeginOffset><EndOffset>2292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yüz sözcük</Text><BeginOffset>2294</BeginOffset><EndOffset>2310</EndOffset></Span><Span><Text>seksene indi</Text><BeginOffset>2319</BeginOffset><EndOffset>2331</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dokuz yüz sözcük sonunda seksene indi</Text><BeginOffset>2294</BeginOffset><EndOffset>2331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni mektup nereye, ne zaman geleceğinizi söylüyor ve çocuğunuzu yanınızda getirebileceğinizi belirtiyor</Text><BeginOffset>2333</BeginOffset><EndOffset>2437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2384</BeginOffset><EndOffset>2386</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni mektup nereye, ne zaman geleceğinizi söylüyor</Text><BeginOffset>2333</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuğunuzu yanınızda getirebileceğinizi belirtiyor</Text><BeginOffset>2387</BeginOffset><EndOffset>2437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2439</BeginOffset><EndOffset>2445</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni mektup nereye, ne zaman geleceğinizi söylüyor ve çocuğunuzu yanınızda getirebileceğinizi belirtiyor</Text><BeginOffset>2333</BeginOffset><EndOffset>2437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duruşmadan bir gün önce telefonunuza bir mesaj gönderiyoruz</Text><BeginOffset>2446</BeginOffset><EndOffset>2505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca duruşmadan bir gün önce telefonunuza bir mesaj gönderiyoruz</Text><BeginOffset>2439</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dişçim bunu yirmi yıldır yapıyor</Text><BeginOffset>2507</BeginOffset><EndOffset>2539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dişçim bunu yirmi yıldır yapıyor</Text><BeginOffset>2507</BeginOffset><EndOffset>2539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En uzun tartışmayı tek bir sözcük üzerinde yaptık</Text><BeginOffset>2541</BeginOffset><EndOffset>2590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>En uzun tartışmayı tek bir sözcük üzerinde yaptık</Text><BeginOffset>2541</BeginOffset><EndOffset>2590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sözcük “lütfen”di</Text><BeginOffset>2592</BeginOffset><EndOffset>2611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>En uzun tartışmayı tek bir sözcük üzerinde yaptık. O sözcük “lütfen”di</Text><BeginOffset>2541</BeginOffset><EndOffset>2611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başkâtibimiz, bir mahkemenin kimseden ricada bulunamayacağı konusunda son derece emindi</Text><BeginOffset>2613</BeginOffset><EndOffset>2700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2706</BeginOffset><EndOffset>2708</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başkâtibimiz, bir mahkemenin kimseden ricada bulunamayacağı konusunda son derece emindi</Text><BeginOffset>2613</BeginOffset><EndOffset>2700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>2702</BeginOffset><EndOffset>2705</EndOffset></Span><Span><Text>iki ayrı mektup bastırdık ve üç ay boyunca bunları rastgele postaladık</Text><BeginOffset>2709</BeginOffset><EndOffset>2779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2735</BeginOffset><EndOffset>2737</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de iki ayrı mektup bastırdık</Text><BeginOffset>2702</BeginOffset><EndOffset>2734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç ay boyunca bunları rastgele postaladık</Text><BeginOffset>2738</BeginOffset><EndOffset>2779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Biz de iki ayrı mektup bastırdık ve üç ay boyunca bunları rastgele postaladık</Text><BeginOffset>2702</BeginOffset><EndOffset>2779</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kibar olanı alanlar sadece daha sık gelmekle kalmadı, aynı zamanda gelemeyecekleri günü önceden haber verdiler</Text><BeginOffset>2781</BeginOffset><EndOffset>2891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>2835</BeginOffset><EndOffset>2847</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kibar olanı alanlar sadece daha sık gelmekle kalmadı</Text><BeginOffset>2781</BeginOffset><EndOffset>2833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelemeyecekleri günü önceden haber verdiler</Text><BeginOffset>2848</BeginOffset><EndOffset>2891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>aynı zamanda gelemeyecekleri günü önceden haber verdiler</Text><BeginOffset>2835</BeginOffset><EndOffset>2891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalemdeki telefon yıllardır ilk kez çalıyordu</Text><BeginOffset>2893</BeginOffset><EndOffset>2938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kalemdeki telefon yıllardır ilk kez çalıyordu</Text><BeginOffset>2893</BeginOffset><EndOffset>2938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar, karşılarında kendilerini dinleyebilecek birinin bulunduğunu o küçücük sözcükten anlamışlardı</Text><BeginOffset>2940</BeginOffset><EndOffset>3042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlar, karşılarında kendilerini dinleyebilecek birinin bulunduğunu o küçücük sözcükten anlamışlardı</Text><BeginOffset>2940</BeginOffset><EndOffset>3042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başkâtip bugün bütün e-postalarına onunla başlıyor</Text><BeginOffset>3044</BeginOffset><EndOffset>3094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Başkâtip bugün bütün e-postalarına onunla başlıyor</Text><BeginOffset>3044</BeginOffset><EndOffset>3094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı meslektaşlarım sade dilin mahkemeye duyulan saygıyı azaltacağını öne sürdü</Text><BeginOffset>3096</BeginOffset><EndOffset>3175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3177</BeginOffset><EndOffset>3182</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı meslektaşlarım sade dilin mahkemeye duyulan saygıyı azaltacağını öne sürdü</Text><BeginOffset>3096</BeginOffset><EndOffset>3175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yıl duruşmaya gelmeyenlerin sayısı neredeyse yarıya düştü</Text><BeginOffset>3183</BeginOffset><EndOffset>3244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>3321</BeginOffset><EndOffset>3337</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak ilk yıl duruşmaya gelmeyenlerin sayısı neredeyse yarıya düştü</Text><BeginOffset>3177</BeginOffset><EndOffset>3244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, binlerce insanın o geceyi bir hücrede değil, kendi yatağında geçirmesi anlamına geliyor</Text><BeginOffset>3246</BeginOffset><EndOffset>3337</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>3339</BeginOffset><EndOffset>3346</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak ilk yıl duruşmaya gelmeyenlerin sayısı neredeyse yarıya düştü. Bu, binlerce insanın o geceyi bir hücrede değil, kendi yatağında geçirmesi anlamına geliyor</Text><BeginOffset>3177</BeginOffset><EndOffset>3337</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun için tek bir yasayı değiştirmemiz gerekmedi</Text><BeginOffset>3347</BeginOffset><EndOffset>3396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Ancak ilk yıl duruşmaya gelmeyenlerin sayısı neredeyse yarıya düştü. Bu, binlerce insanın o geceyi bir hücrede değil, kendi yatağında geçirmesi anlamına geliyor. Üstelik bunun için tek bir yasayı değiştirmemiz gerekmedi</Text><BeginOffset>3177</BeginOffset><EndOffset>3396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elbette iyi yazılmış bir mektup yoksulluğu ortadan kaldırmıyor</Text><BeginOffset>3398</BeginOffset><EndOffset>3460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Elbette iyi yazılmış bir mektup yoksulluğu ortadan kaldırmıyor</Text><BeginOffset>3398</BeginOffset><EndOffset>3460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar hâlâ otobüs parası bulamadıkları ya da patronlarından izin alamadıkları için duruşma kaçırıyor</Text><BeginOffset>3462</BeginOffset><EndOffset>3565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>3504</BeginOffset><EndOffset>3509</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar hâlâ otobüs parası bulamadıkları</Text><BeginOffset>3462</BeginOffset><EndOffset>3503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>patronlarından izin alamadıkları için</Text><BeginOffset>3510</BeginOffset><EndOffset>3547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3543</BeginOffset><EndOffset>3547</EndOffset></Span></Conn>
    <Arg1><Span><Text>duruşma kaçırıyor</Text><BeginOffset>3548</BeginOffset><EndOffset>3565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar hâlâ otobüs parası bulamadıkları ya da patronlarından izin alamadıkları</Text><BeginOffset>3462</BeginOffset><EndOffset>3542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3567</BeginOffset><EndOffset>3570</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elbette iyi yazılmış bir mektup yoksulluğu ortadan kaldırmıyor. İnsanlar hâlâ otobüs parası bulamadıkları ya da patronlarından izin alamadıkları için duruşma kaçırıyor</Text><BeginOffset>3398</BeginOffset><EndOffset>3565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hukuk fakültesinin ilk gününde bize, yasayı bilmemenin mazeret olmadığı söylenir. Eğer vatandaştan bunu bekliyorsak, ona anlayabileceği bir yasa borçluyuz</Text><BeginOffset>3571</BeginOffset><EndOffset>3725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>Ama hukuk fakültesinin ilk gününde bize, yasayı bilmemenin mazeret olmadığı söylenir</Text><BeginOffset>3567</BeginOffset><EndOffset>3651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer vatandaştan bunu bekliyorsak, ona anlayabileceği bir yasa borçluyuz</Text><BeginOffset>3653</BeginOffset><EndOffset>3725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bekliyorsak</Text><BeginOffset>3675</BeginOffset><EndOffset>3686</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona anlayabileceği bir yasa borçluyuz</Text><BeginOffset>3688</BeginOffset><EndOffset>3725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer vatandaştan bunu bekliyorsak</Text><BeginOffset>3653</BeginOffset><EndOffset>3686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer vatandaştan bunu bekliyorsak, ona anlayabileceği bir yasa borçluyuz</Text><BeginOffset>3653</BeginOffset><EndOffset>3725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3727</BeginOffset><EndOffset>3738</EndOffset></Span></Arg2>
  </Relation>
</Document>
