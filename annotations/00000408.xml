<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Matbaaya 1961 yazında, ortaokulun ikinci sınıfından belge aldığım hafta girdim</Text><BeginOffset>15</BeginOffset><EndOffset>93</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam beni kolumdan tutup Cağaloğlu yokuşunun arkasındaki bir hanın bodrumuna indirdi ve Agop Usta'ya teslim etti</Text><BeginOffset>95</BeginOffset><EndOffset>208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutup</Text><BeginOffset>115</BeginOffset><EndOffset>120</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cağaloğlu yokuşunun arkasındaki bir hanın bodrumuna indirdi</Text><BeginOffset>121</BeginOffset><EndOffset>180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam beni kolumdan tutup</Text><BeginOffset>95</BeginOffset><EndOffset>120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>181</BeginOffset><EndOffset>183</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam beni kolumdan tutup Cağaloğlu yokuşunun arkasındaki bir hanın bodrumuna indirdi</Text><BeginOffset>95</BeginOffset><EndOffset>180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Agop Usta'ya teslim etti</Text><BeginOffset>184</BeginOffset><EndOffset>208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>240</BeginOffset><EndOffset>247</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam beni kolumdan tutup Cağaloğlu yokuşunun arkasındaki bir hanın bodrumuna indirdi ve Agop Usta'ya teslim etti</Text><BeginOffset>95</BeginOffset><EndOffset>208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Niyeti beni biraz korkutmaktı</Text><BeginOffset>210</BeginOffset><EndOffset>239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Niyeti beni biraz korkutmaktı aslında</Text><BeginOffset>210</BeginOffset><EndOffset>247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç ay kurşun tozu yutarsam okulun kıymetini anlayacağımı umuyordu</Text><BeginOffset>249</BeginOffset><EndOffset>314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yutarsam</Text><BeginOffset>267</BeginOffset><EndOffset>275</EndOffset></Span></Conn>
    <Arg1><Span><Text>okulun kıymetini anlayacağımı umuyordu</Text><BeginOffset>276</BeginOffset><EndOffset>314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç ay kurşun tozu yutarsam</Text><BeginOffset>249</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Üç ay kurşun tozu yutarsam okulun kıymetini anlayacağımı umuyordu</Text><BeginOffset>249</BeginOffset><EndOffset>314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesabı tutmadı</Text><BeginOffset>316</BeginOffset><EndOffset>330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hesabı tutmadı</Text><BeginOffset>316</BeginOffset><EndOffset>330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o bodrumdan yirmi altı yıl sonra, hanla birlikte çıktım</Text><BeginOffset>332</BeginOffset><EndOffset>391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben o bodrumdan yirmi altı yıl sonra, hanla birlikte çıktım</Text><BeginOffset>332</BeginOffset><EndOffset>391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugünün gençlerine mürettipliği anlatmak zor</Text><BeginOffset>393</BeginOffset><EndOffset>437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugünün gençlerine mürettipliği anlatmak zor</Text><BeginOffset>393</BeginOffset><EndOffset>437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her harf, kibrit çöpünden kısa bir maden parçasının ucunda, ters olarak dururdu</Text><BeginOffset>439</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her harf, kibrit çöpünden kısa bir maden parçasının ucunda, ters olarak dururdu</Text><BeginOffset>439</BeginOffset><EndOffset>518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları yüzden fazla gözü olan tahta bir kasadan tek tek alır, sol elimizdeki kumpasa dizerdik</Text><BeginOffset>520</BeginOffset><EndOffset>614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bunları yüzden fazla gözü olan tahta bir kasadan tek tek alır</Text><BeginOffset>520</BeginOffset><EndOffset>581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sol elimizdeki kumpasa dizerdik</Text><BeginOffset>583</BeginOffset><EndOffset>614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunları yüzden fazla gözü olan tahta bir kasadan tek tek alır, sol elimizdeki kumpasa dizerdik</Text><BeginOffset>520</BeginOffset><EndOffset>614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir piyanist nasıl tuşlara bakmazsa iyi bir mürettip de kasaya bakmazdı</Text><BeginOffset>616</BeginOffset><EndOffset>687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>nasıl</Text><BeginOffset>629</BeginOffset><EndOffset>634</EndOffset></Span><Span><Text>bakmazsa</Text><BeginOffset>643</BeginOffset><EndOffset>651</EndOffset></Span></Conn>
    <Arg1><Span><Text>iyi bir mürettip de kasaya bakmazdı</Text><BeginOffset>652</BeginOffset><EndOffset>687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir piyanist nasıl tuşlara bakmazsa</Text><BeginOffset>616</BeginOffset><EndOffset>651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bunları yüzden fazla gözü olan tahta bir kasadan tek tek alır, sol elimizdeki kumpasa dizerdik. Bir piyanist nasıl tuşlara bakmazsa iyi bir mürettip de kasaya bakmazdı</Text><BeginOffset>520</BeginOffset><EndOffset>687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayfa basıldıktan sonra bütün o harfleri yeniden gözlerine dağıtmak gerekirdi</Text><BeginOffset>689</BeginOffset><EndOffset>766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>707</BeginOffset><EndOffset>712</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün o harfleri yeniden gözlerine dağıtmak gerekirdi</Text><BeginOffset>713</BeginOffset><EndOffset>766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayfa basıldıktan</Text><BeginOffset>689</BeginOffset><EndOffset>706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>768</BeginOffset><EndOffset>772</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sayfa basıldıktan sonra bütün o harfleri yeniden gözlerine dağıtmak gerekirdi</Text><BeginOffset>689</BeginOffset><EndOffset>766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah yaptığımızı akşam kendi elimizle bozardık</Text><BeginOffset>773</BeginOffset><EndOffset>820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>838</BeginOffset><EndOffset>841</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sayfa basıldıktan sonra bütün o harfleri yeniden gözlerine dağıtmak gerekirdi. Yani sabah yaptığımızı akşam kendi elimizle bozardık</Text><BeginOffset>689</BeginOffset><EndOffset>820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çırağın ilk işi</Text><BeginOffset>822</BeginOffset><EndOffset>837</EndOffset></Span><Span><Text>yere düşenleri toplamaktı</Text><BeginOffset>842</BeginOffset><EndOffset>867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Çırağın ilk işi ise yere düşenleri toplamaktı</Text><BeginOffset>822</BeginOffset><EndOffset>867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı ay boyunca ustaların yalnız ayakkabılarını tanıdım</Text><BeginOffset>869</BeginOffset><EndOffset>924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Altı ay boyunca ustaların yalnız ayakkabılarını tanıdım</Text><BeginOffset>869</BeginOffset><EndOffset>924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Agop Usta ilkokulu bile bitirmemiş olmasına karşın tanıdığım en büyük imla âlimiydi</Text><BeginOffset>926</BeginOffset><EndOffset>1009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>karşın</Text><BeginOffset>970</BeginOffset><EndOffset>976</EndOffset></Span></Conn>
    <Arg1><Span><Text>tanıdığım en büyük imla âlimiydi</Text><BeginOffset>977</BeginOffset><EndOffset>1009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Agop Usta ilkokulu bile bitirmemiş olmasına</Text><BeginOffset>926</BeginOffset><EndOffset>969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Agop Usta ilkokulu bile bitirmemiş olmasına karşın tanıdığım en büyük imla âlimiydi</Text><BeginOffset>926</BeginOffset><EndOffset>1009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Profesörlerin müsveddelerindeki yanlışları sormaksızın düzeltir, itiraz eden olursa gözlüğünün üstünden bakmakla yetinirdi</Text><BeginOffset>1011</BeginOffset><EndOffset>1133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sormaksızın</Text><BeginOffset>1054</BeginOffset><EndOffset>1065</EndOffset></Span></Conn>
    <Arg1><Span><Text>düzeltir</Text><BeginOffset>1066</BeginOffset><EndOffset>1074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Profesörlerin müsveddelerindeki yanlışları sormaksızın</Text><BeginOffset>1011</BeginOffset><EndOffset>1065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Profesörlerin müsveddelerindeki yanlışları sormaksızın düzeltir</Text><BeginOffset>1011</BeginOffset><EndOffset>1074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>itiraz eden olursa gözlüğünün üstünden bakmakla yetinirdi</Text><BeginOffset>1076</BeginOffset><EndOffset>1133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olursa</Text><BeginOffset>1088</BeginOffset><EndOffset>1094</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözlüğünün üstünden bakmakla yetinirdi</Text><BeginOffset>1095</BeginOffset><EndOffset>1133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>itiraz eden olursa</Text><BeginOffset>1076</BeginOffset><EndOffset>1094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Profesörlerin müsveddelerindeki yanlışları sormaksızın düzeltir, itiraz eden olursa gözlüğünün üstünden bakmakla yetinirdi</Text><BeginOffset>1011</BeginOffset><EndOffset>1133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurşundan zehirlenmeyelim diye her öğlen hepimize kendi cebinden birer kâse yoğurt aldırırdı</Text><BeginOffset>1135</BeginOffset><EndOffset>1227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1161</BeginOffset><EndOffset>1165</EndOffset></Span></Conn>
    <Arg1><Span><Text>her öğlen hepimize kendi cebinden birer kâse yoğurt aldırırdı</Text><BeginOffset>1166</BeginOffset><EndOffset>1227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurşundan zehirlenmeyelim</Text><BeginOffset>1135</BeginOffset><EndOffset>1160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kurşundan zehirlenmeyelim diye her öğlen hepimize kendi cebinden birer kâse yoğurt aldırırdı</Text><BeginOffset>1135</BeginOffset><EndOffset>1227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç bağırmazdı</Text><BeginOffset>1229</BeginOffset><EndOffset>1243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Tersine</Text><BeginOffset>1245</BeginOffset><EndOffset>1252</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç bağırmazdı</Text><BeginOffset>1229</BeginOffset><EndOffset>1243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kızdığı zaman sesi iyice alçalırdı</Text><BeginOffset>1254</BeginOffset><EndOffset>1288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1262</BeginOffset><EndOffset>1267</EndOffset></Span></Conn>
    <Arg1><Span><Text>sesi iyice alçalırdı</Text><BeginOffset>1268</BeginOffset><EndOffset>1288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tersine, kızdığı</Text><BeginOffset>1245</BeginOffset><EndOffset>1261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Tersine, kızdığı zaman sesi iyice alçalırdı</Text><BeginOffset>1245</BeginOffset><EndOffset>1288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun fısıltıyla "evladım" dediğini duyan kalfalar kaçacak delik arardı</Text><BeginOffset>1290</BeginOffset><EndOffset>1360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onun fısıltıyla "evladım" dediğini duyan kalfalar kaçacak delik arardı</Text><BeginOffset>1290</BeginOffset><EndOffset>1360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O fısıltıyı ben bir kere işittim</Text><BeginOffset>1362</BeginOffset><EndOffset>1394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O fısıltıyı ben bir kere işittim</Text><BeginOffset>1362</BeginOffset><EndOffset>1394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalfalığımın ilk yılıydı ve tanınmış bir tüccarın kızının nikâh davetiyesi bana verilmişti</Text><BeginOffset>1396</BeginOffset><EndOffset>1486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1421</BeginOffset><EndOffset>1423</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kalfalığımın ilk yılıydı</Text><BeginOffset>1396</BeginOffset><EndOffset>1420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tanınmış bir tüccarın kızının nikâh davetiyesi bana verilmişti</Text><BeginOffset>1424</BeginOffset><EndOffset>1486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve tanınmış bir tüccarın kızının nikâh davetiyesi bana verilmişti</Text><BeginOffset>1421</BeginOffset><EndOffset>1486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam sinemaya yetişeceğim için provayı okumadan kalıbı makineye gönderdim</Text><BeginOffset>1488</BeginOffset><EndOffset>1562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1515</BeginOffset><EndOffset>1519</EndOffset></Span></Conn>
    <Arg1><Span><Text>provayı okumadan kalıbı makineye gönderdim</Text><BeginOffset>1520</BeginOffset><EndOffset>1562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam sinemaya yetişeceğim</Text><BeginOffset>1488</BeginOffset><EndOffset>1514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>okumadan</Text><BeginOffset>1528</BeginOffset><EndOffset>1536</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalıbı makineye gönderdim</Text><BeginOffset>1537</BeginOffset><EndOffset>1562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>provayı okumadan</Text><BeginOffset>1520</BeginOffset><EndOffset>1536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Akşam sinemaya yetişeceğim için provayı okumadan kalıbı makineye gönderdim</Text><BeginOffset>1488</BeginOffset><EndOffset>1562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mutlu günümüzde" diye başlayan satırda tek bir harf yanlış gözden gelmişti</Text><BeginOffset>1565</BeginOffset><EndOffset>1639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>1641</BeginOffset><EndOffset>1653</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mutlu günümüzde" diye başlayan satırda tek bir harf yanlış gözden gelmişti</Text><BeginOffset>1565</BeginOffset><EndOffset>1639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı yüz seçkin davetli, ailenin "mutlu gününe" değil, "putlu gününe" çağrıldı</Text><BeginOffset>1654</BeginOffset><EndOffset>1732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak altı yüz seçkin davetli, ailenin "mutlu gününe" değil, "putlu gününe" çağrıldı</Text><BeginOffset>1641</BeginOffset><EndOffset>1732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tüccar ertesi hafta, yanında avukatıyla bodruma indi</Text><BeginOffset>1734</BeginOffset><EndOffset>1786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tüccar ertesi hafta, yanında avukatıyla bodruma indi</Text><BeginOffset>1734</BeginOffset><EndOffset>1786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam sadece parasını geri istemiyor, aynı zamanda bunu dizenin gözünün önünde kovulmasını şart koşuyordu</Text><BeginOffset>1788</BeginOffset><EndOffset>1892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>1825</BeginOffset><EndOffset>1837</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam sadece parasını geri istemiyor</Text><BeginOffset>1788</BeginOffset><EndOffset>1823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu dizenin gözünün önünde kovulmasını şart koşuyordu</Text><BeginOffset>1838</BeginOffset><EndOffset>1892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Adam sadece parasını geri istemiyor, aynı zamanda bunu dizenin gözünün önünde kovulmasını şart koşuyordu</Text><BeginOffset>1788</BeginOffset><EndOffset>1892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta ellerini önlüğüne sildi</Text><BeginOffset>1894</BeginOffset><EndOffset>1922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Usta ellerini önlüğüne sildi</Text><BeginOffset>1894</BeginOffset><EndOffset>1922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben dizdim beyefendi," dedi</Text><BeginOffset>1925</BeginOffset><EndOffset>1952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ben dizdim beyefendi," dedi</Text><BeginOffset>1925</BeginOffset><EndOffset>1952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyarlık işte</Text><BeginOffset>1955</BeginOffset><EndOffset>1970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben dizdim beyefendi," dedi. "İhtiyarlık işte</Text><BeginOffset>1925</BeginOffset><EndOffset>1970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İsterseniz kendimi kovayım</Text><BeginOffset>1972</BeginOffset><EndOffset>1998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>İsterseniz</Text><BeginOffset>1972</BeginOffset><EndOffset>1982</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendimi kovayım</Text><BeginOffset>1983</BeginOffset><EndOffset>1998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İsterseniz</Text><BeginOffset>1972</BeginOffset><EndOffset>1982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ben dizdim beyefendi," dedi. "İhtiyarlık işte. İsterseniz kendimi kovayım</Text><BeginOffset>1925</BeginOffset><EndOffset>1998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamlar gidince bana döndü, o korkunç, alçacık sesiyle filmin güzel olup olmadığını sordu</Text><BeginOffset>2001</BeginOffset><EndOffset>2090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gidince</Text><BeginOffset>2009</BeginOffset><EndOffset>2016</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana döndü</Text><BeginOffset>2017</BeginOffset><EndOffset>2027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamlar gidince</Text><BeginOffset>2001</BeginOffset><EndOffset>2016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>bana döndü</Text><BeginOffset>2017</BeginOffset><EndOffset>2027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o korkunç, alçacık sesiyle filmin güzel olup olmadığını sordu</Text><BeginOffset>2029</BeginOffset><EndOffset>2090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg1-as-excpt" type="IMPLICIT" inserted="bunun dışında">
    <Conn/>
    <Arg1><Span><Text>o korkunç, alçacık sesiyle filmin güzel olup olmadığını sordu</Text><BeginOffset>2029</BeginOffset><EndOffset>2090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başka hiçbir şey söylemedi</Text><BeginOffset>2092</BeginOffset><EndOffset>2118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2138</BeginOffset><EndOffset>2140</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başka hiçbir şey söylemedi</Text><BeginOffset>2092</BeginOffset><EndOffset>2118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zararı aylığımdan</Text><BeginOffset>2120</BeginOffset><EndOffset>2137</EndOffset></Span><Span><Text>kesmedi</Text><BeginOffset>2141</BeginOffset><EndOffset>2148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Başka hiçbir şey söylemedi. Zararı aylığımdan da kesmedi</Text><BeginOffset>2092</BeginOffset><EndOffset>2148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dayak yeseydim çoktan unuturdum</Text><BeginOffset>2150</BeginOffset><EndOffset>2181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yeseydim</Text><BeginOffset>2156</BeginOffset><EndOffset>2164</EndOffset></Span></Conn>
    <Arg1><Span><Text>çoktan unuturdum</Text><BeginOffset>2165</BeginOffset><EndOffset>2181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dayak yeseydim</Text><BeginOffset>2150</BeginOffset><EndOffset>2164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O günden sonra</Text><BeginOffset>2183</BeginOffset><EndOffset>2197</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adamlar gidince bana döndü, o korkunç, alçacık sesiyle filmin güzel olup olmadığını sordu. Başka hiçbir şey söylemedi. Zararı aylığımdan da kesmedi. Dayak yeseydim çoktan unuturdum</Text><BeginOffset>2001</BeginOffset><EndOffset>2181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dolmuş tabelasından ilaç kutusuna kadar önüme gelen her yazıyı iki kere okur oldum</Text><BeginOffset>2198</BeginOffset><EndOffset>2280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O günden sonra dolmuş tabelasından ilaç kutusuna kadar önüme gelen her yazıyı iki kere okur oldum</Text><BeginOffset>2183</BeginOffset><EndOffset>2280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesleğimiz birdenbire ölmedi</Text><BeginOffset>2282</BeginOffset><EndOffset>2310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Mesleğimiz birdenbire ölmedi</Text><BeginOffset>2282</BeginOffset><EndOffset>2310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce gazeteler ofsete geçti, ardından büyük yayınevleri birer birer ayağını kesti</Text><BeginOffset>2312</BeginOffset><EndOffset>2393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>2341</BeginOffset><EndOffset>2349</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce gazeteler ofsete geçti</Text><BeginOffset>2312</BeginOffset><EndOffset>2339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük yayınevleri birer birer ayağını kesti</Text><BeginOffset>2350</BeginOffset><EndOffset>2393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Önce gazeteler ofsete geçti, ardından büyük yayınevleri birer birer ayağını kesti</Text><BeginOffset>2312</BeginOffset><EndOffset>2393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize kartvizitler, fatura koçanları ve kendi parasıyla kitap bastıran şairler kaldı</Text><BeginOffset>2395</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bize kartvizitler, fatura koçanları ve kendi parasıyla kitap bastıran şairler kaldı</Text><BeginOffset>2395</BeginOffset><EndOffset>2478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni makineleri öğrenebilirdim</Text><BeginOffset>2480</BeginOffset><EndOffset>2510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>nitekim</Text><BeginOffset>2512</BeginOffset><EndOffset>2519</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni makineleri öğrenebilirdim</Text><BeginOffset>2480</BeginOffset><EndOffset>2510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşıtlarımın çoğu kursa gidip iyi işler buldu</Text><BeginOffset>2520</BeginOffset><EndOffset>2565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>2544</BeginOffset><EndOffset>2549</EndOffset></Span></Conn>
    <Arg1><Span><Text>iyi işler buldu</Text><BeginOffset>2550</BeginOffset><EndOffset>2565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nitekim yaşıtlarımın çoğu kursa gidip</Text><BeginOffset>2512</BeginOffset><EndOffset>2549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="peki">
    <Conn/>
    <Arg1><Span><Text>nitekim yaşıtlarımın çoğu kursa gidip iyi işler buldu</Text><BeginOffset>2512</BeginOffset><EndOffset>2565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben neden gitmedim</Text><BeginOffset>2567</BeginOffset><EndOffset>2585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2571</BeginOffset><EndOffset>2576</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağırlığı olmayan bir harfe bir türlü inanamadım</Text><BeginOffset>2587</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben neden gitmedim</Text><BeginOffset>2567</BeginOffset><EndOffset>2585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ağırlığı olmayan bir harfe bir türlü inanamadım</Text><BeginOffset>2587</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim zamanımızda bir roman iki yüz kilo çekerdi ve insan lüzumsuz bir cümleyi belinde hissederdi</Text><BeginOffset>2636</BeginOffset><EndOffset>2733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2685</BeginOffset><EndOffset>2687</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim zamanımızda bir roman iki yüz kilo çekerdi</Text><BeginOffset>2636</BeginOffset><EndOffset>2684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insan lüzumsuz bir cümleyi belinde hissederdi</Text><BeginOffset>2688</BeginOffset><EndOffset>2733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bizim zamanımızda bir roman iki yüz kilo çekerdi ve insan lüzumsuz bir cümleyi belinde hissederdi</Text><BeginOffset>2636</BeginOffset><EndOffset>2733</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Han otel yapılmak üzere satıldığında usta öleli dört yıl olmuştu</Text><BeginOffset>2735</BeginOffset><EndOffset>2799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>2753</BeginOffset><EndOffset>2758</EndOffset></Span></Conn>
    <Arg1><Span><Text>satıldığında</Text><BeginOffset>2759</BeginOffset><EndOffset>2771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Han otel yapılmak</Text><BeginOffset>2735</BeginOffset><EndOffset>2752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>satıldığında</Text><BeginOffset>2759</BeginOffset><EndOffset>2771</EndOffset></Span></Conn>
    <Arg1><Span><Text>usta öleli dört yıl olmuştu</Text><BeginOffset>2772</BeginOffset><EndOffset>2799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Han otel yapılmak üzere satıldığında</Text><BeginOffset>2735</BeginOffset><EndOffset>2771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>öleli</Text><BeginOffset>2777</BeginOffset><EndOffset>2782</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört yıl olmuştu</Text><BeginOffset>2783</BeginOffset><EndOffset>2799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>usta öleli</Text><BeginOffset>2772</BeginOffset><EndOffset>2782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Han otel yapılmak üzere satıldığında usta öleli dört yıl olmuştu</Text><BeginOffset>2735</BeginOffset><EndOffset>2799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasaları kilo hesabıyla bir hurdacıya verdik</Text><BeginOffset>2801</BeginOffset><EndOffset>2845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kasaları kilo hesabıyla bir hurdacıya verdik</Text><BeginOffset>2801</BeginOffset><EndOffset>2845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duyduğuma göre hepsi eritilmiş ve olta kurşunu yapılmış</Text><BeginOffset>2847</BeginOffset><EndOffset>2902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2878</BeginOffset><EndOffset>2880</EndOffset></Span></Conn>
    <Arg1><Span><Text>Duyduğuma göre hepsi eritilmiş</Text><BeginOffset>2847</BeginOffset><EndOffset>2877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>olta kurşunu yapılmış</Text><BeginOffset>2881</BeginOffset><EndOffset>2902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Duyduğuma göre hepsi eritilmiş ve olta kurşunu yapılmış</Text><BeginOffset>2847</BeginOffset><EndOffset>2902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyon yüklenirken kimseye göstermeden cebime iki harf attım</Text><BeginOffset>2904</BeginOffset><EndOffset>2964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yüklenirken</Text><BeginOffset>2911</BeginOffset><EndOffset>2922</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimseye göstermeden cebime iki harf attım</Text><BeginOffset>2923</BeginOffset><EndOffset>2964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyon yüklenirken</Text><BeginOffset>2904</BeginOffset><EndOffset>2922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>göstermeden</Text><BeginOffset>2931</BeginOffset><EndOffset>2942</EndOffset></Span></Conn>
    <Arg1><Span><Text>cebime iki harf attım</Text><BeginOffset>2943</BeginOffset><EndOffset>2964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimseye göstermeden</Text><BeginOffset>2923</BeginOffset><EndOffset>2942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kamyon yüklenirken kimseye göstermeden cebime iki harf attım</Text><BeginOffset>2904</BeginOffset><EndOffset>2964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri m, öteki p</Text><BeginOffset>2966</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>2983</BeginOffset><EndOffset>2988</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kamyon yüklenirken kimseye göstermeden cebime iki harf attım. Biri m, öteki p</Text><BeginOffset>2904</BeginOffset><EndOffset>2981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başucumdaki çekmecede, tansiyon ilaçlarımın yanında duruyorlar</Text><BeginOffset>2989</BeginOffset><EndOffset>3051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi başucumdaki çekmecede, tansiyon ilaçlarımın yanında duruyorlar</Text><BeginOffset>2983</BeginOffset><EndOffset>3051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Torunum geçenlerde bunların ne işe yaradığını sordu</Text><BeginOffset>3053</BeginOffset><EndOffset>3104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Torunum geçenlerde bunların ne işe yaradığını sordu</Text><BeginOffset>3053</BeginOffset><EndOffset>3104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anlatmaya çalıştım ama daha kasaya gelmeden telefonu çaldı</Text><BeginOffset>3106</BeginOffset><EndOffset>3164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3125</BeginOffset><EndOffset>3128</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anlatmaya çalıştım</Text><BeginOffset>3106</BeginOffset><EndOffset>3124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha kasaya gelmeden telefonu çaldı</Text><BeginOffset>3129</BeginOffset><EndOffset>3164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>gelmeden</Text><BeginOffset>3141</BeginOffset><EndOffset>3149</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefonu çaldı</Text><BeginOffset>3150</BeginOffset><EndOffset>3164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama daha kasaya gelmeden</Text><BeginOffset>3125</BeginOffset><EndOffset>3149</EndOffset></Span></Arg2>
  </Relation>
</Document>
