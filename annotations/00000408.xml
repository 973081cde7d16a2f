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
    <Arg2><Span><Text>beni kolumdan tutup</Text><BeginOffset>101</BeginOffset><EndOffset>120</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Bodrumun kendine mahsus bir havası vardı</Text><BeginOffset>926</BeginOffset><EndOffset>966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bodrumun kendine mahsus bir havası vardı</Text><BeginOffset>926</BeginOffset><EndOffset>966</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gazyağı, mürekkep ve ıslak kâğıt kokusu insanın saçına, ekmeğine, bayramlık gömleğine kadar sinerdi</Text><BeginOffset>968</BeginOffset><EndOffset>1067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Gazyağı, mürekkep ve ıslak kâğıt kokusu insanın saçına, ekmeğine, bayramlık gömleğine kadar sinerdi</Text><BeginOffset>968</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaldırım hizasındaki tek pencereden günde ancak yirmi dakika güneş girerdi</Text><BeginOffset>1069</BeginOffset><EndOffset>1143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kaldırım hizasındaki tek pencereden günde ancak yirmi dakika güneş girerdi</Text><BeginOffset>1069</BeginOffset><EndOffset>1143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köşedeki Alman malı pedallı makine, Birinci Harp'ten önce gemiyle getirilmiş, hepimizden kıdemli bir demirbaştı</Text><BeginOffset>1145</BeginOffset><EndOffset>1256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Köşedeki Alman malı pedallı makine, Birinci Harp'ten önce gemiyle getirilmiş, hepimizden kıdemli bir demirbaştı</Text><BeginOffset>1145</BeginOffset><EndOffset>1256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç kalfanın ikisinin sağ elinde ondan kalma birer hatıra bulunuyordu</Text><BeginOffset>1258</BeginOffset><EndOffset>1326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üç kalfanın ikisinin sağ elinde ondan kalma birer hatıra bulunuyordu</Text><BeginOffset>1258</BeginOffset><EndOffset>1326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müşterilerimiz daha çok küçük yayınevleri, avukatlar ve dernek tüzüğü bastıran emeklilerdi</Text><BeginOffset>1328</BeginOffset><EndOffset>1418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Müşterilerimiz daha çok küçük yayınevleri, avukatlar ve dernek tüzüğü bastıran emeklilerdi</Text><BeginOffset>1328</BeginOffset><EndOffset>1418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonradan ders kitaplarına giren nice yazarı, ben kapının yanındaki kırık iskemlede veresiye isteyen mahcup gençler olarak tanıdım</Text><BeginOffset>1420</BeginOffset><EndOffset>1549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonradan ders kitaplarına giren nice yazarı, ben kapının yanındaki kırık iskemlede veresiye isteyen mahcup gençler olarak tanıdım</Text><BeginOffset>1420</BeginOffset><EndOffset>1549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Agop Usta ilkokulu bile bitirmemiş olmasına karşın tanıdığım en büyük imla âlimiydi</Text><BeginOffset>1551</BeginOffset><EndOffset>1634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>karşın</Text><BeginOffset>1595</BeginOffset><EndOffset>1601</EndOffset></Span></Conn>
    <Arg1><Span><Text>tanıdığım en büyük imla âlimiydi</Text><BeginOffset>1602</BeginOffset><EndOffset>1634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilkokulu bile bitirmemiş olmasına</Text><BeginOffset>1561</BeginOffset><EndOffset>1594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Agop Usta ilkokulu bile bitirmemiş olmasına karşın tanıdığım en büyük imla âlimiydi</Text><BeginOffset>1551</BeginOffset><EndOffset>1634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Profesörlerin müsveddelerindeki yanlışları sormaksızın düzeltir, itiraz eden olursa gözlüğünün üstünden bakmakla yetinirdi</Text><BeginOffset>1636</BeginOffset><EndOffset>1758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sormaksızın</Text><BeginOffset>1679</BeginOffset><EndOffset>1690</EndOffset></Span></Conn>
    <Arg1><Span><Text>düzeltir</Text><BeginOffset>1691</BeginOffset><EndOffset>1699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Profesörlerin müsveddelerindeki yanlışları sormaksızın</Text><BeginOffset>1636</BeginOffset><EndOffset>1690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Profesörlerin müsveddelerindeki yanlışları sormaksızın düzeltir</Text><BeginOffset>1636</BeginOffset><EndOffset>1699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>itiraz eden olursa gözlüğünün üstünden bakmakla yetinirdi</Text><BeginOffset>1701</BeginOffset><EndOffset>1758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olursa</Text><BeginOffset>1713</BeginOffset><EndOffset>1719</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözlüğünün üstünden bakmakla yetinirdi</Text><BeginOffset>1720</BeginOffset><EndOffset>1758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>itiraz eden olursa</Text><BeginOffset>1701</BeginOffset><EndOffset>1719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Profesörlerin müsveddelerindeki yanlışları sormaksızın düzeltir, itiraz eden olursa gözlüğünün üstünden bakmakla yetinirdi</Text><BeginOffset>1636</BeginOffset><EndOffset>1758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurşundan zehirlenmeyelim diye her öğlen hepimize kendi cebinden birer kâse yoğurt aldırırdı</Text><BeginOffset>1760</BeginOffset><EndOffset>1852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1786</BeginOffset><EndOffset>1790</EndOffset></Span></Conn>
    <Arg1><Span><Text>her öğlen hepimize kendi cebinden birer kâse yoğurt aldırırdı</Text><BeginOffset>1791</BeginOffset><EndOffset>1852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurşundan zehirlenmeyelim</Text><BeginOffset>1760</BeginOffset><EndOffset>1785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kurşundan zehirlenmeyelim diye her öğlen hepimize kendi cebinden birer kâse yoğurt aldırırdı</Text><BeginOffset>1760</BeginOffset><EndOffset>1852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç bağırmazdı</Text><BeginOffset>1854</BeginOffset><EndOffset>1868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Tersine</Text><BeginOffset>1870</BeginOffset><EndOffset>1877</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç bağırmazdı</Text><BeginOffset>1854</BeginOffset><EndOffset>1868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kızdığı zaman sesi iyice alçalırdı</Text><BeginOffset>1879</BeginOffset><EndOffset>1913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1887</BeginOffset><EndOffset>1892</EndOffset></Span></Conn>
    <Arg1><Span><Text>sesi iyice alçalırdı</Text><BeginOffset>1893</BeginOffset><EndOffset>1913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tersine, kızdığı</Text><BeginOffset>1870</BeginOffset><EndOffset>1886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Tersine, kızdığı zaman sesi iyice alçalırdı</Text><BeginOffset>1870</BeginOffset><EndOffset>1913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun fısıltıyla "evladım" dediğini duyan kalfalar kaçacak delik arardı</Text><BeginOffset>1915</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onun fısıltıyla "evladım" dediğini duyan kalfalar kaçacak delik arardı</Text><BeginOffset>1915</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O fısıltıyı ben bir kere işittim</Text><BeginOffset>1987</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O fısıltıyı ben bir kere işittim</Text><BeginOffset>1987</BeginOffset><EndOffset>2019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalfalığımın ilk yılıydı ve tanınmış bir tüccarın kızının nikâh davetiyesi bana verilmişti</Text><BeginOffset>2021</BeginOffset><EndOffset>2111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2046</BeginOffset><EndOffset>2048</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kalfalığımın ilk yılıydı</Text><BeginOffset>2021</BeginOffset><EndOffset>2045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tanınmış bir tüccarın kızının nikâh davetiyesi bana verilmişti</Text><BeginOffset>2049</BeginOffset><EndOffset>2111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve tanınmış bir tüccarın kızının nikâh davetiyesi bana verilmişti</Text><BeginOffset>2046</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam sinemaya yetişeceğim için provayı okumadan kalıbı makineye gönderdim</Text><BeginOffset>2113</BeginOffset><EndOffset>2187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2140</BeginOffset><EndOffset>2144</EndOffset></Span></Conn>
    <Arg1><Span><Text>provayı okumadan kalıbı makineye gönderdim</Text><BeginOffset>2145</BeginOffset><EndOffset>2187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam sinemaya yetişeceğim</Text><BeginOffset>2113</BeginOffset><EndOffset>2139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>okumadan</Text><BeginOffset>2153</BeginOffset><EndOffset>2161</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalıbı makineye gönderdim</Text><BeginOffset>2162</BeginOffset><EndOffset>2187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>provayı okumadan</Text><BeginOffset>2145</BeginOffset><EndOffset>2161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Akşam sinemaya yetişeceğim için provayı okumadan kalıbı makineye gönderdim</Text><BeginOffset>2113</BeginOffset><EndOffset>2187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mutlu günümüzde" diye başlayan satırda tek bir harf yanlış gözden gelmişti</Text><BeginOffset>2190</BeginOffset><EndOffset>2264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>2266</BeginOffset><EndOffset>2278</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mutlu günümüzde" diye başlayan satırda tek bir harf yanlış gözden gelmişti</Text><BeginOffset>2190</BeginOffset><EndOffset>2264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı yüz seçkin davetli, ailenin "mutlu gününe" değil, "putlu gününe" çağrıldı</Text><BeginOffset>2279</BeginOffset><EndOffset>2357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak altı yüz seçkin davetli, ailenin "mutlu gününe" değil, "putlu gününe" çağrıldı</Text><BeginOffset>2266</BeginOffset><EndOffset>2357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tüccar ertesi hafta, yanında avukatıyla bodruma indi</Text><BeginOffset>2359</BeginOffset><EndOffset>2411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tüccar ertesi hafta, yanında avukatıyla bodruma indi</Text><BeginOffset>2359</BeginOffset><EndOffset>2411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam sadece parasını geri istemiyor, aynı zamanda bunu dizenin gözünün önünde kovulmasını şart koşuyordu</Text><BeginOffset>2413</BeginOffset><EndOffset>2517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>2450</BeginOffset><EndOffset>2462</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam sadece parasını geri istemiyor</Text><BeginOffset>2413</BeginOffset><EndOffset>2448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu dizenin gözünün önünde kovulmasını şart koşuyordu</Text><BeginOffset>2463</BeginOffset><EndOffset>2517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Adam sadece parasını geri istemiyor, aynı zamanda bunu dizenin gözünün önünde kovulmasını şart koşuyordu</Text><BeginOffset>2413</BeginOffset><EndOffset>2517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta ellerini önlüğüne sildi</Text><BeginOffset>2519</BeginOffset><EndOffset>2547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Usta ellerini önlüğüne sildi</Text><BeginOffset>2519</BeginOffset><EndOffset>2547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben dizdim beyefendi," dedi</Text><BeginOffset>2550</BeginOffset><EndOffset>2577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ben dizdim beyefendi," dedi</Text><BeginOffset>2550</BeginOffset><EndOffset>2577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyarlık işte</Text><BeginOffset>2580</BeginOffset><EndOffset>2595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben dizdim beyefendi," dedi. "İhtiyarlık işte</Text><BeginOffset>2550</BeginOffset><EndOffset>2595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İsterseniz kendimi kovayım</Text><BeginOffset>2597</BeginOffset><EndOffset>2623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>İsterseniz</Text><BeginOffset>2597</BeginOffset><EndOffset>2607</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendimi kovayım</Text><BeginOffset>2608</BeginOffset><EndOffset>2623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İsterseniz</Text><BeginOffset>2597</BeginOffset><EndOffset>2607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ben dizdim beyefendi," dedi. "İhtiyarlık işte. İsterseniz kendimi kovayım</Text><BeginOffset>2550</BeginOffset><EndOffset>2623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamlar gidince bana döndü, o korkunç, alçacık sesiyle filmin güzel olup olmadığını sordu</Text><BeginOffset>2626</BeginOffset><EndOffset>2715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gidince</Text><BeginOffset>2634</BeginOffset><EndOffset>2641</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana döndü</Text><BeginOffset>2642</BeginOffset><EndOffset>2652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamlar gidince</Text><BeginOffset>2626</BeginOffset><EndOffset>2641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>bana döndü</Text><BeginOffset>2642</BeginOffset><EndOffset>2652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o korkunç, alçacık sesiyle filmin güzel olup olmadığını sordu</Text><BeginOffset>2654</BeginOffset><EndOffset>2715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg1-as-excpt" type="IMPLICIT" inserted="bunun dışında">
    <Conn/>
    <Arg1><Span><Text>o korkunç, alçacık sesiyle filmin güzel olup olmadığını sordu</Text><BeginOffset>2654</BeginOffset><EndOffset>2715</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başka hiçbir şey söylemedi</Text><BeginOffset>2717</BeginOffset><EndOffset>2743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2763</BeginOffset><EndOffset>2765</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başka hiçbir şey söylemedi</Text><BeginOffset>2717</BeginOffset><EndOffset>2743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zararı aylığımdan</Text><BeginOffset>2745</BeginOffset><EndOffset>2762</EndOffset></Span><Span><Text>kesmedi</Text><BeginOffset>2766</BeginOffset><EndOffset>2773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Başka hiçbir şey söylemedi. Zararı aylığımdan da kesmedi</Text><BeginOffset>2717</BeginOffset><EndOffset>2773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dayak yeseydim çoktan unuturdum</Text><BeginOffset>2775</BeginOffset><EndOffset>2806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yeseydim</Text><BeginOffset>2781</BeginOffset><EndOffset>2789</EndOffset></Span></Conn>
    <Arg1><Span><Text>çoktan unuturdum</Text><BeginOffset>2790</BeginOffset><EndOffset>2806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dayak yeseydim</Text><BeginOffset>2775</BeginOffset><EndOffset>2789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O günden sonra</Text><BeginOffset>2808</BeginOffset><EndOffset>2822</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adamlar gidince bana döndü, o korkunç, alçacık sesiyle filmin güzel olup olmadığını sordu. Başka hiçbir şey söylemedi. Zararı aylığımdan da kesmedi. Dayak yeseydim çoktan unuturdum</Text><BeginOffset>2626</BeginOffset><EndOffset>2806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dolmuş tabelasından ilaç kutusuna kadar önüme gelen her yazıyı iki kere okur oldum</Text><BeginOffset>2823</BeginOffset><EndOffset>2905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O günden sonra dolmuş tabelasından ilaç kutusuna kadar önüme gelen her yazıyı iki kere okur oldum</Text><BeginOffset>2808</BeginOffset><EndOffset>2905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesleğimiz birdenbire ölmedi</Text><BeginOffset>2907</BeginOffset><EndOffset>2935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Mesleğimiz birdenbire ölmedi</Text><BeginOffset>2907</BeginOffset><EndOffset>2935</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce gazeteler ofsete geçti, ardından büyük yayınevleri birer birer ayağını kesti</Text><BeginOffset>2937</BeginOffset><EndOffset>3018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>2966</BeginOffset><EndOffset>2974</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce gazeteler ofsete geçti</Text><BeginOffset>2937</BeginOffset><EndOffset>2964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük yayınevleri birer birer ayağını kesti</Text><BeginOffset>2975</BeginOffset><EndOffset>3018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Önce gazeteler ofsete geçti, ardından büyük yayınevleri birer birer ayağını kesti</Text><BeginOffset>2937</BeginOffset><EndOffset>3018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize kartvizitler, fatura koçanları ve kendi parasıyla kitap bastıran şairler kaldı</Text><BeginOffset>3020</BeginOffset><EndOffset>3103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bize kartvizitler, fatura koçanları ve kendi parasıyla kitap bastıran şairler kaldı</Text><BeginOffset>3020</BeginOffset><EndOffset>3103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni makineleri öğrenebilirdim</Text><BeginOffset>3105</BeginOffset><EndOffset>3135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>nitekim</Text><BeginOffset>3137</BeginOffset><EndOffset>3144</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni makineleri öğrenebilirdim</Text><BeginOffset>3105</BeginOffset><EndOffset>3135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşıtlarımın çoğu kursa gidip iyi işler buldu</Text><BeginOffset>3145</BeginOffset><EndOffset>3190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>3169</BeginOffset><EndOffset>3174</EndOffset></Span></Conn>
    <Arg1><Span><Text>iyi işler buldu</Text><BeginOffset>3175</BeginOffset><EndOffset>3190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kursa gidip</Text><BeginOffset>3163</BeginOffset><EndOffset>3174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="peki">
    <Conn/>
    <Arg1><Span><Text>nitekim yaşıtlarımın çoğu kursa gidip iyi işler buldu</Text><BeginOffset>3137</BeginOffset><EndOffset>3190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben neden gitmedim</Text><BeginOffset>3192</BeginOffset><EndOffset>3210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>3196</BeginOffset><EndOffset>3201</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağırlığı olmayan bir harfe bir türlü inanamadım</Text><BeginOffset>3212</BeginOffset><EndOffset>3259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben neden gitmedim</Text><BeginOffset>3192</BeginOffset><EndOffset>3210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ağırlığı olmayan bir harfe bir türlü inanamadım</Text><BeginOffset>3212</BeginOffset><EndOffset>3259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim zamanımızda bir roman iki yüz kilo çekerdi ve insan lüzumsuz bir cümleyi belinde hissederdi</Text><BeginOffset>3261</BeginOffset><EndOffset>3358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3310</BeginOffset><EndOffset>3312</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim zamanımızda bir roman iki yüz kilo çekerdi</Text><BeginOffset>3261</BeginOffset><EndOffset>3309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insan lüzumsuz bir cümleyi belinde hissederdi</Text><BeginOffset>3313</BeginOffset><EndOffset>3358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bizim zamanımızda bir roman iki yüz kilo çekerdi ve insan lüzumsuz bir cümleyi belinde hissederdi</Text><BeginOffset>3261</BeginOffset><EndOffset>3358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Han otel yapılmak üzere satıldığında usta öleli dört yıl olmuştu</Text><BeginOffset>3360</BeginOffset><EndOffset>3424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>3378</BeginOffset><EndOffset>3383</EndOffset></Span></Conn>
    <Arg1><Span><Text>satıldığında</Text><BeginOffset>3384</BeginOffset><EndOffset>3396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otel yapılmak</Text><BeginOffset>3364</BeginOffset><EndOffset>3377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>satıldığında</Text><BeginOffset>3384</BeginOffset><EndOffset>3396</EndOffset></Span></Conn>
    <Arg1><Span><Text>usta öleli dört yıl olmuştu</Text><BeginOffset>3397</BeginOffset><EndOffset>3424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Han otel yapılmak üzere satıldığında</Text><BeginOffset>3360</BeginOffset><EndOffset>3396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>öleli</Text><BeginOffset>3402</BeginOffset><EndOffset>3407</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört yıl olmuştu</Text><BeginOffset>3408</BeginOffset><EndOffset>3424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>usta öleli</Text><BeginOffset>3397</BeginOffset><EndOffset>3407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Han otel yapılmak üzere satıldığında usta öleli dört yıl olmuştu</Text><BeginOffset>3360</BeginOffset><EndOffset>3424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasaları kilo hesabıyla bir hurdacıya verdik</Text><BeginOffset>3426</BeginOffset><EndOffset>3470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kasaları kilo hesabıyla bir hurdacıya verdik</Text><BeginOffset>3426</BeginOffset><EndOffset>3470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duyduğuma göre hepsi eritilmiş ve olta kurşunu yapılmış</Text><BeginOffset>3472</BeginOffset><EndOffset>3527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3503</BeginOffset><EndOffset>3505</EndOffset></Span></Conn>
    <Arg1><Span><Text>Duyduğuma göre hepsi eritilmiş</Text><BeginOffset>3472</BeginOffset><EndOffset>3502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>olta kurşunu yapılmış</Text><BeginOffset>3506</BeginOffset><EndOffset>3527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Duyduğuma göre hepsi eritilmiş ve olta kurşunu yapılmış</Text><BeginOffset>3472</BeginOffset><EndOffset>3527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyon yüklenirken kimseye göstermeden cebime iki harf attım</Text><BeginOffset>3529</BeginOffset><EndOffset>3589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yüklenirken</Text><BeginOffset>3536</BeginOffset><EndOffset>3547</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimseye göstermeden cebime iki harf attım</Text><BeginOffset>3548</BeginOffset><EndOffset>3589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyon yüklenirken</Text><BeginOffset>3529</BeginOffset><EndOffset>3547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>göstermeden</Text><BeginOffset>3556</BeginOffset><EndOffset>3567</EndOffset></Span></Conn>
    <Arg1><Span><Text>cebime iki harf attım</Text><BeginOffset>3568</BeginOffset><EndOffset>3589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimseye göstermeden</Text><BeginOffset>3548</BeginOffset><EndOffset>3567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kamyon yüklenirken kimseye göstermeden cebime iki harf attım</Text><BeginOffset>3529</BeginOffset><EndOffset>3589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri m, öteki p</Text><BeginOffset>3591</BeginOffset><EndOffset>3606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3608</BeginOffset><EndOffset>3613</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kamyon yüklenirken kimseye göstermeden cebime iki harf attım. Biri m, öteki p</Text><BeginOffset>3529</BeginOffset><EndOffset>3606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başucumdaki çekmecede, tansiyon ilaçlarımın yanında duruyorlar</Text><BeginOffset>3614</BeginOffset><EndOffset>3676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi başucumdaki çekmecede, tansiyon ilaçlarımın yanında duruyorlar</Text><BeginOffset>3608</BeginOffset><EndOffset>3676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Torunum geçenlerde bunların ne işe yaradığını sordu</Text><BeginOffset>3678</BeginOffset><EndOffset>3729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Torunum geçenlerde bunların ne işe yaradığını sordu</Text><BeginOffset>3678</BeginOffset><EndOffset>3729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anlatmaya çalıştım ama daha kasaya gelmeden telefonu çaldı</Text><BeginOffset>3731</BeginOffset><EndOffset>3789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3750</BeginOffset><EndOffset>3753</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anlatmaya çalıştım</Text><BeginOffset>3731</BeginOffset><EndOffset>3749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha kasaya gelmeden telefonu çaldı</Text><BeginOffset>3754</BeginOffset><EndOffset>3789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>gelmeden</Text><BeginOffset>3766</BeginOffset><EndOffset>3774</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefonu çaldı</Text><BeginOffset>3775</BeginOffset><EndOffset>3789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama daha kasaya gelmeden</Text><BeginOffset>3750</BeginOffset><EndOffset>3774</EndOffset></Span></Arg2>
  </Relation>
</Document>
