<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>81</BeginOffset><EndOffset>84</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben on dört yıl boyunca profesyonel futbol oynadım</Text><BeginOffset>29</BeginOffset><EndOffset>79</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük ihtimalle hiçbiriniz beni oynarken görmediniz</Text><BeginOffset>85</BeginOffset><EndOffset>136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>oynarken</Text><BeginOffset>117</BeginOffset><EndOffset>125</EndOffset></Span></Conn>
    <Arg1><Span><Text>görmediniz</Text><BeginOffset>126</BeginOffset><EndOffset>136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni oynarken</Text><BeginOffset>112</BeginOffset><EndOffset>125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ama büyük ihtimalle hiçbiriniz beni oynarken görmediniz</Text><BeginOffset>81</BeginOffset><EndOffset>136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun için kendinizi kötü hissetmeyin</Text><BeginOffset>138</BeginOffset><EndOffset>175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunun için kendinizi kötü hissetmeyin</Text><BeginOffset>138</BeginOffset><EndOffset>175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kariyerim boyunca takımlarım beş yüz kırk resmi maça çıktı ve ben bunların on dokuzunda sahadaydım</Text><BeginOffset>177</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>236</BeginOffset><EndOffset>238</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kariyerim boyunca takımlarım beş yüz kırk resmi maça çıktı</Text><BeginOffset>177</BeginOffset><EndOffset>235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bunların on dokuzunda sahadaydım</Text><BeginOffset>239</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Kariyerim boyunca takımlarım beş yüz kırk resmi maça çıktı ve ben bunların on dokuzunda sahadaydım</Text><BeginOffset>177</BeginOffset><EndOffset>275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir yedek kaleciydim</Text><BeginOffset>277</BeginOffset><EndOffset>301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir yedek kaleciydim</Text><BeginOffset>277</BeginOffset><EndOffset>301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bir şampiyonluk kutlamasının gazetede çıkan fotoğrafı</Text><BeginOffset>303</BeginOffset><EndOffset>360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu, bir şampiyonluk kutlamasının gazetede çıkan fotoğrafı</Text><BeginOffset>303</BeginOffset><EndOffset>360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sağ kenara çok dikkatli bakarsanız, bir dirsek göreceksiniz</Text><BeginOffset>362</BeginOffset><EndOffset>426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakarsanız</Text><BeginOffset>391</BeginOffset><EndOffset>401</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir dirsek göreceksiniz</Text><BeginOffset>403</BeginOffset><EndOffset>426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sağ kenara çok dikkatli bakarsanız</Text><BeginOffset>362</BeginOffset><EndOffset>401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bir dirsek göreceksiniz</Text><BeginOffset>403</BeginOffset><EndOffset>426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O benim dirseğim</Text><BeginOffset>428</BeginOffset><EndOffset>444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O benim dirseğim</Text><BeginOffset>428</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedek kalecilik, sporun içindeki en tuhaf meslektir</Text><BeginOffset>459</BeginOffset><EndOffset>510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yedek kalecilik, sporun içindeki en tuhaf meslektir</Text><BeginOffset>459</BeginOffset><EndOffset>510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedek bir forvet hemen her hafta son yirmi dakikada oyuna girer ve bir kahraman olma şansını yakalar. Bir kaleci ise ancak bir felaket olduğunda değiştirilir</Text><BeginOffset>512</BeginOffset><EndOffset>669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>576</BeginOffset><EndOffset>578</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yedek bir forvet hemen her hafta son yirmi dakikada oyuna girer</Text><BeginOffset>512</BeginOffset><EndOffset>575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kahraman olma şansını yakalar</Text><BeginOffset>579</BeginOffset><EndOffset>612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>625</BeginOffset><EndOffset>628</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yedek bir forvet hemen her hafta son yirmi dakikada oyuna girer ve bir kahraman olma şansını yakalar</Text><BeginOffset>512</BeginOffset><EndOffset>612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kaleci</Text><BeginOffset>614</BeginOffset><EndOffset>624</EndOffset></Span><Span><Text>ancak bir felaket olduğunda değiştirilir</Text><BeginOffset>629</BeginOffset><EndOffset>669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olduğunda</Text><BeginOffset>647</BeginOffset><EndOffset>656</EndOffset></Span></Conn>
    <Arg1><Span><Text>değiştirilir</Text><BeginOffset>657</BeginOffset><EndOffset>669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak bir felaket olduğunda</Text><BeginOffset>629</BeginOffset><EndOffset>656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>demektir</Text><BeginOffset>778</BeginOffset><EndOffset>786</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kaleci ise ancak bir felaket olduğunda değiştirilir</Text><BeginOffset>614</BeginOffset><EndOffset>669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, hayalinizin gerçekleşmesinin tek yolunun, her gün birlikte çalıştığınız bir arkadaşınızın sakatlanması demektir</Text><BeginOffset>671</BeginOffset><EndOffset>786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu, hayalinizin gerçekleşmesinin tek yolunun, her gün birlikte çalıştığınız bir arkadaşınızın sakatlanması demektir</Text><BeginOffset>671</BeginOffset><EndOffset>786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesle aynı antrenmanları yaparsınız, aynı haşlanmış tavuğu yersiniz, aynı düğünleri ve doğum günlerini kaçırırsınız</Text><BeginOffset>788</BeginOffset><EndOffset>906</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Herkesle aynı antrenmanları yaparsınız, aynı haşlanmış tavuğu yersiniz, aynı düğünleri ve doğum günlerini kaçırırsınız</Text><BeginOffset>788</BeginOffset><EndOffset>906</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her cumartesi parmaklarınızı bantlarsınız, ısınırsınız ve rakibin bütün penaltıcılarını ezberlersiniz</Text><BeginOffset>908</BeginOffset><EndOffset>1009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>963</BeginOffset><EndOffset>965</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her cumartesi parmaklarınızı bantlarsınız, ısınırsınız</Text><BeginOffset>908</BeginOffset><EndOffset>962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rakibin bütün penaltıcılarını ezberlersiniz</Text><BeginOffset>966</BeginOffset><EndOffset>1009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1011</BeginOffset><EndOffset>1016</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her cumartesi parmaklarınızı bantlarsınız, ısınırsınız ve rakibin bütün penaltıcılarını ezberlersiniz</Text><BeginOffset>908</BeginOffset><EndOffset>1009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>plastik bir koltuğa oturup dizlerinize bir battaniye örtersiniz</Text><BeginOffset>1017</BeginOffset><EndOffset>1080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>1037</BeginOffset><EndOffset>1043</EndOffset></Span></Conn>
    <Arg1><Span><Text>dizlerinize bir battaniye örtersiniz</Text><BeginOffset>1044</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra plastik bir koltuğa oturup</Text><BeginOffset>1011</BeginOffset><EndOffset>1043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra plastik bir koltuğa oturup dizlerinize bir battaniye örtersiniz</Text><BeginOffset>1011</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir keresinde hesapladım: hayatımın tam otuz üç gününü o koltukta geçirmişim</Text><BeginOffset>1082</BeginOffset><EndOffset>1158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Yedek kalecilik, sporun içindeki en tuhaf meslektir. Yedek bir forvet hemen her hafta son yirmi dakikada oyuna girer ve bir kahraman olma şansını yakalar. Bir kaleci ise ancak bir felaket olduğunda değiştirilir. Bu, hayalinizin gerçekleşmesinin tek yolunun, her gün birlikte çalıştığınız bir arkadaşınızın sakatlanması demektir. Herkesle aynı antrenmanları yaparsınız, aynı haşlanmış tavuğu yersiniz, aynı düğünleri ve doğum günlerini kaçırırsınız. Her cumartesi parmaklarınızı bantlarsınız, ısınırsınız ve rakibin bütün penaltıcılarını ezberlersiniz. Sonra plastik bir koltuğa oturup dizlerinize bir battaniye örtersiniz. Bir keresinde hesapladım: hayatımın tam otuz üç gününü o koltukta geçirmişim</Text><BeginOffset>459</BeginOffset><EndOffset>1158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Taraftarların sizinle ilişkisi de oldukça ilginçtir</Text><BeginOffset>1160</BeginOffset><EndOffset>1211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Taraftarların sizinle ilişkisi de oldukça ilginçtir</Text><BeginOffset>1160</BeginOffset><EndOffset>1211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulübün mağazasında benim formamdan on dört yılda toplam altı tane satıldı</Text><BeginOffset>1213</BeginOffset><EndOffset>1287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kulübün mağazasında benim formamdan on dört yılda toplam altı tane satıldı</Text><BeginOffset>1213</BeginOffset><EndOffset>1287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların beşini annem aldı</Text><BeginOffset>1289</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunların beşini annem aldı</Text><BeginOffset>1289</BeginOffset><EndOffset>1315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altıncıyı kimin aldığı, ailemizde hâlâ tartışılan bir gizemdir</Text><BeginOffset>1317</BeginOffset><EndOffset>1379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Altıncıyı kimin aldığı, ailemizde hâlâ tartışılan bir gizemdir</Text><BeginOffset>1317</BeginOffset><EndOffset>1379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıllarda bununla hiç iyi başa çıkamadım</Text><BeginOffset>1381</BeginOffset><EndOffset>1424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İlk yıllarda bununla hiç iyi başa çıkamadım</Text><BeginOffset>1381</BeginOffset><EndOffset>1424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocukluğum boyunca girdiğim her takımın en iyisi olmuştum ve beklemek hakkında hiçbir şey bilmiyordum</Text><BeginOffset>1426</BeginOffset><EndOffset>1527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1484</BeginOffset><EndOffset>1486</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocukluğum boyunca girdiğim her takımın en iyisi olmuştum</Text><BeginOffset>1426</BeginOffset><EndOffset>1483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beklemek hakkında hiçbir şey bilmiyordum</Text><BeginOffset>1487</BeginOffset><EndOffset>1527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çocukluğum boyunca girdiğim her takımın en iyisi olmuştum ve beklemek hakkında hiçbir şey bilmiyordum</Text><BeginOffset>1426</BeginOffset><EndOffset>1527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size daha önce hiç yüksek sesle söylemediğim bir şeyi itiraf edeceğim</Text><BeginOffset>1529</BeginOffset><EndOffset>1598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size daha önce hiç yüksek sesle söylemediğim bir şeyi itiraf edeceğim</Text><BeginOffset>1529</BeginOffset><EndOffset>1598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinci kalecimiz bir hata yaptığı zaman içimde küçük, çirkin bir sevinç hissediyordum</Text><BeginOffset>1600</BeginOffset><EndOffset>1686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1635</BeginOffset><EndOffset>1640</EndOffset></Span></Conn>
    <Arg1><Span><Text>içimde küçük, çirkin bir sevinç hissediyordum</Text><BeginOffset>1641</BeginOffset><EndOffset>1686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinci kalecimiz bir hata yaptığı</Text><BeginOffset>1600</BeginOffset><EndOffset>1634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Birinci kalecimiz bir hata yaptığı zaman içimde küçük, çirkin bir sevinç hissediyordum</Text><BeginOffset>1600</BeginOffset><EndOffset>1686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kameralar beni çekebileceği için başımı ellerimin arasına alıyordum, fakat ellerimin altında gülümsüyordum</Text><BeginOffset>1688</BeginOffset><EndOffset>1794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1716</BeginOffset><EndOffset>1720</EndOffset></Span></Conn>
    <Arg1><Span><Text>başımı ellerimin arasına alıyordum</Text><BeginOffset>1721</BeginOffset><EndOffset>1755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kameralar beni çekebileceği</Text><BeginOffset>1688</BeginOffset><EndOffset>1715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1757</BeginOffset><EndOffset>1762</EndOffset></Span></Conn>
    <Arg1><Span><Text>başımı ellerimin arasına alıyordum</Text><BeginOffset>1721</BeginOffset><EndOffset>1755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ellerimin altında gülümsüyordum</Text><BeginOffset>1763</BeginOffset><EndOffset>1794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1796</BeginOffset><EndOffset>1798</EndOffset></Span></Conn>
    <Arg1><Span><Text>fakat ellerimin altında gülümsüyordum</Text><BeginOffset>1757</BeginOffset><EndOffset>1794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu duygu beni yavaş yavaş zehirliyordu</Text><BeginOffset>1799</BeginOffset><EndOffset>1837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve bu duygu beni yavaş yavaş zehirliyordu</Text><BeginOffset>1796</BeginOffset><EndOffset>1837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü uyuyor, evde herkese bağırıyor, antrenmanlarda en kolay topları bile elimden kaçırıyordum</Text><BeginOffset>1839</BeginOffset><EndOffset>1933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Kötü uyuyor, evde herkese bağırıyor, antrenmanlarda en kolay topları bile elimden kaçırıyordum</Text><BeginOffset>1839</BeginOffset><EndOffset>1933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi beş yaşında, başkasının başarısızlığı için dua eden bir adama dönüşmüştüm</Text><BeginOffset>1935</BeginOffset><EndOffset>2014</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yirmi beş yaşında, başkasının başarısızlığı için dua eden bir adama dönüşmüştüm</Text><BeginOffset>1935</BeginOffset><EndOffset>2014</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne değişti</Text><BeginOffset>2016</BeginOffset><EndOffset>2031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2021</BeginOffset><EndOffset>2023</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kulübün yetmiş yaşındaki malzemecisi bir gün bana bir soru sordu</Text><BeginOffset>2033</BeginOffset><EndOffset>2097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne değişti</Text><BeginOffset>2016</BeginOffset><EndOffset>2031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kulübün yetmiş yaşındaki malzemecisi bir gün bana bir soru sordu</Text><BeginOffset>2033</BeginOffset><EndOffset>2097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Formaları katlarken, yüzüme hiç bakmadan dedi ki, "Bu stadyumda o çocuğun ne hissettiğini anlayan kaç kişi var</Text><BeginOffset>2099</BeginOffset><EndOffset>2209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>katlarken</Text><BeginOffset>2109</BeginOffset><EndOffset>2118</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzüme hiç bakmadan dedi ki, "Bu stadyumda o çocuğun ne hissettiğini anlayan kaç kişi var</Text><BeginOffset>2120</BeginOffset><EndOffset>2209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Formaları katlarken</Text><BeginOffset>2099</BeginOffset><EndOffset>2118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakmadan</Text><BeginOffset>2131</BeginOffset><EndOffset>2139</EndOffset></Span></Conn>
    <Arg1><Span><Text>dedi ki, "Bu stadyumda o çocuğun ne hissettiğini anlayan kaç kişi var</Text><BeginOffset>2140</BeginOffset><EndOffset>2209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzüme hiç bakmadan</Text><BeginOffset>2120</BeginOffset><EndOffset>2139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Formaları katlarken, yüzüme hiç bakmadan dedi ki, "Bu stadyumda o çocuğun ne hissettiğini anlayan kaç kişi var</Text><BeginOffset>2099</BeginOffset><EndOffset>2209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz bin seyirci ve yirmi iki oyuncu ve bir düzine antrenör vardı, ama doğru cevap birdi</Text><BeginOffset>2212</BeginOffset><EndOffset>2300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2279</BeginOffset><EndOffset>2282</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz bin seyirci ve yirmi iki oyuncu ve bir düzine antrenör vardı</Text><BeginOffset>2212</BeginOffset><EndOffset>2277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğru cevap birdi</Text><BeginOffset>2283</BeginOffset><EndOffset>2300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama doğru cevap birdi</Text><BeginOffset>2279</BeginOffset><EndOffset>2300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben onun tek rakibiydim ve aynı zamanda onun tek meslektaşıydım</Text><BeginOffset>2302</BeginOffset><EndOffset>2365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2326</BeginOffset><EndOffset>2328</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben onun tek rakibiydim</Text><BeginOffset>2302</BeginOffset><EndOffset>2325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı zamanda onun tek meslektaşıydım</Text><BeginOffset>2329</BeginOffset><EndOffset>2365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>2329</BeginOffset><EndOffset>2341</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben onun tek rakibiydim</Text><BeginOffset>2302</BeginOffset><EndOffset>2325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>2326</BeginOffset><EndOffset>2328</EndOffset></Span><Span><Text>onun tek meslektaşıydım</Text><BeginOffset>2342</BeginOffset><EndOffset>2365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>2367</BeginOffset><EndOffset>2375</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben onun tek rakibiydim ve aynı zamanda onun tek meslektaşıydım</Text><BeginOffset>2302</BeginOffset><EndOffset>2365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ertesi hafta bir defter satın aldım</Text><BeginOffset>2376</BeginOffset><EndOffset>2411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O yüzden ertesi hafta bir defter satın aldım</Text><BeginOffset>2367</BeginOffset><EndOffset>2411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maç boyunca, sadece bir kalecinin fark edebileceği şeyleri yazmaya başladım: ağırlığını hangi ayağına verdiğini, ne zaman konuşmayı kestiğini, kornerlerde nereye baktığını</Text><BeginOffset>2413</BeginOffset><EndOffset>2584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Maç boyunca, sadece bir kalecinin fark edebileceği şeyleri yazmaya başladım: ağırlığını hangi ayağına verdiğini, ne zaman konuşmayı kestiğini, kornerlerde nereye baktığını</Text><BeginOffset>2413</BeginOffset><EndOffset>2584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devre arasında yanına gidip ona en fazla iki cümle söylüyordum</Text><BeginOffset>2586</BeginOffset><EndOffset>2648</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>2608</BeginOffset><EndOffset>2613</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona en fazla iki cümle söylüyordum</Text><BeginOffset>2614</BeginOffset><EndOffset>2648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devre arasında yanına gidip</Text><BeginOffset>2586</BeginOffset><EndOffset>2613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Devre arasında yanına gidip ona en fazla iki cümle söylüyordum</Text><BeginOffset>2586</BeginOffset><EndOffset>2648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başlangıçta benim bir tür oyun oynadığımı düşündü</Text><BeginOffset>2650</BeginOffset><EndOffset>2699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2701</BeginOffset><EndOffset>2706</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başlangıçta benim bir tür oyun oynadığımı düşündü</Text><BeginOffset>2650</BeginOffset><EndOffset>2699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sezon ligin en az gol yiyen kalecisi oldu ve ilk kez milli takıma çağrıldı</Text><BeginOffset>2707</BeginOffset><EndOffset>2783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2751</BeginOffset><EndOffset>2753</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak o sezon ligin en az gol yiyen kalecisi oldu</Text><BeginOffset>2701</BeginOffset><EndOffset>2750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk kez milli takıma çağrıldı</Text><BeginOffset>2754</BeginOffset><EndOffset>2783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2785</BeginOffset><EndOffset>2789</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak o sezon ligin en az gol yiyen kalecisi oldu ve ilk kez milli takıma çağrıldı</Text><BeginOffset>2701</BeginOffset><EndOffset>2783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi oynama ihtimalimi kendi ellerimle sıfıra indirmiştim</Text><BeginOffset>2790</BeginOffset><EndOffset>2848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yani kendi oynama ihtimalimi kendi ellerimle sıfıra indirmiştim</Text><BeginOffset>2785</BeginOffset><EndOffset>2848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Garip olan şu ki, yıllardır ilk defa geceleri deliksiz uyuyordum</Text><BeginOffset>2850</BeginOffset><EndOffset>2914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Ancak o sezon ligin en az gol yiyen kalecisi oldu ve ilk kez milli takıma çağrıldı. Yani kendi oynama ihtimalimi kendi ellerimle sıfıra indirmiştim. Garip olan şu ki, yıllardır ilk defa geceleri deliksiz uyuyordum</Text><BeginOffset>2701</BeginOffset><EndOffset>2914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben de daha iyi bir kaleci olmuştum</Text><BeginOffset>2916</BeginOffset><EndOffset>2951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2953</BeginOffset><EndOffset>2958</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de daha iyi bir kaleci olmuştum</Text><BeginOffset>2916</BeginOffset><EndOffset>2951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oyunu ilk kez gerçekten izliyordum</Text><BeginOffset>2959</BeginOffset><EndOffset>2993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben de daha iyi bir kaleci olmuştum, çünkü oyunu ilk kez gerçekten izliyordum</Text><BeginOffset>2916</BeginOffset><EndOffset>2993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu, otuz bir yaşımda, bir kupa yarı finalinin seksen sekizinci dakikasında öğrendim</Text><BeginOffset>2995</BeginOffset><EndOffset>3080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu, otuz bir yaşımda, bir kupa yarı finalinin seksen sekizinci dakikasında öğrendim</Text><BeginOffset>2995</BeginOffset><EndOffset>3080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşımın omzu çıktı ve ben dört yüz gündür tek bir maç oynamamış olarak sahaya girdim</Text><BeginOffset>3082</BeginOffset><EndOffset>3170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3105</BeginOffset><EndOffset>3107</EndOffset></Span></Conn>
    <Arg1><Span><Text>Arkadaşımın omzu çıktı</Text><BeginOffset>3082</BeginOffset><EndOffset>3104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben dört yüz gündür tek bir maç oynamamış olarak sahaya girdim</Text><BeginOffset>3108</BeginOffset><EndOffset>3170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Arkadaşımın omzu çıktı</Text><BeginOffset>3082</BeginOffset><EndOffset>3104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben dört yüz gündür tek bir maç oynamamış olarak sahaya girdim</Text><BeginOffset>3108</BeginOffset><EndOffset>3170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Arkadaşımın omzu çıktı ve ben dört yüz gündür tek bir maç oynamamış olarak sahaya girdim</Text><BeginOffset>3082</BeginOffset><EndOffset>3170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maç penaltılara kaldı</Text><BeginOffset>3172</BeginOffset><EndOffset>3193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Maç penaltılara kaldı</Text><BeginOffset>3172</BeginOffset><EndOffset>3193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaleye doğru yürürken onun, kolu askıda, saha kenarından bana bir şey salladığını gördüm</Text><BeginOffset>3195</BeginOffset><EndOffset>3283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yürürken</Text><BeginOffset>3208</BeginOffset><EndOffset>3216</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun, kolu askıda, saha kenarından bana bir şey salladığını gördüm</Text><BeginOffset>3217</BeginOffset><EndOffset>3283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaleye doğru yürürken</Text><BeginOffset>3195</BeginOffset><EndOffset>3216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>onun, kolu askıda, saha kenarından bana bir şey salladığını gördüm</Text><BeginOffset>3217</BeginOffset><EndOffset>3283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu benim defterimdi</Text><BeginOffset>3285</BeginOffset><EndOffset>3304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu benim defterimdi</Text><BeginOffset>3285</BeginOffset><EndOffset>3304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki penaltı kurtardım</Text><BeginOffset>3306</BeginOffset><EndOffset>3327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İki penaltı kurtardım</Text><BeginOffset>3306</BeginOffset><EndOffset>3327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu arada, finalde yine yedektim</Text><BeginOffset>3340</BeginOffset><EndOffset>3371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu arada, finalde yine yedektim</Text><BeginOffset>3340</BeginOffset><EndOffset>3371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün şirketlerle çalışıyorum ve gittiğim her yerde yedek kaleciler görüyorum</Text><BeginOffset>3373</BeginOffset><EndOffset>3450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3403</BeginOffset><EndOffset>3405</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün şirketlerle çalışıyorum</Text><BeginOffset>3373</BeginOffset><EndOffset>3402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gittiğim her yerde yedek kaleciler görüyorum</Text><BeginOffset>3406</BeginOffset><EndOffset>3450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve gittiğim her yerde yedek kaleciler görüyorum</Text><BeginOffset>3403</BeginOffset><EndOffset>3450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar müdür yardımcıları, ikinci kemanlar, başkasının sunumunu gece yarısı düzelten insanlardır</Text><BeginOffset>3452</BeginOffset><EndOffset>3548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar müdür yardımcıları, ikinci kemanlar, başkasının sunumunu gece yarısı düzelten insanlardır</Text><BeginOffset>3452</BeginOffset><EndOffset>3548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kültürümüz onlara tek bir hikaye sunmaktadır</Text><BeginOffset>3550</BeginOffset><EndOffset>3594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kültürümüz onlara tek bir hikaye sunmaktadır</Text><BeginOffset>3550</BeginOffset><EndOffset>3594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeterince çalışırsan bir gün sıra sana gelecek</Text><BeginOffset>3596</BeginOffset><EndOffset>3642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çalışırsan</Text><BeginOffset>3606</BeginOffset><EndOffset>3616</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gün sıra sana gelecek</Text><BeginOffset>3617</BeginOffset><EndOffset>3642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeterince çalışırsan</Text><BeginOffset>3596</BeginOffset><EndOffset>3616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3644</BeginOffset><EndOffset>3647</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kültürümüz onlara tek bir hikaye sunmaktadır: Yeterince çalışırsan bir gün sıra sana gelecek</Text><BeginOffset>3550</BeginOffset><EndOffset>3642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>matematik buna izin vermiyor</Text><BeginOffset>3648</BeginOffset><EndOffset>3676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama matematik buna izin vermiyor</Text><BeginOffset>3644</BeginOffset><EndOffset>3676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğumuz için o sıra hiç gelmeyecek ya da sadece on dokuz maçlığına gelecek</Text><BeginOffset>3678</BeginOffset><EndOffset>3752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>3713</BeginOffset><EndOffset>3718</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğumuz için o sıra hiç gelmeyecek</Text><BeginOffset>3678</BeginOffset><EndOffset>3712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece on dokuz maçlığına gelecek</Text><BeginOffset>3719</BeginOffset><EndOffset>3752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çoğumuz için o sıra hiç gelmeyecek ya da sadece on dokuz maçlığına gelecek</Text><BeginOffset>3678</BeginOffset><EndOffset>3752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hayatınızı bir bekleme odası olarak görürseniz, geri kalan beş yüz yirmi bir maçı kaçırırsınız</Text><BeginOffset>3754</BeginOffset><EndOffset>3853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>görürseniz</Text><BeginOffset>3795</BeginOffset><EndOffset>3805</EndOffset></Span></Conn>
    <Arg1><Span><Text>geri kalan beş yüz yirmi bir maçı kaçırırsınız</Text><BeginOffset>3807</BeginOffset><EndOffset>3853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hayatınızı bir bekleme odası olarak görürseniz</Text><BeginOffset>3754</BeginOffset><EndOffset>3805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>3855</BeginOffset><EndOffset>3867</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer hayatınızı bir bekleme odası olarak görürseniz</Text><BeginOffset>3754</BeginOffset><EndOffset>3805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oturduğunuz yerden başka kimsenin göremediği neyi görebildiğinizi sorun</Text><BeginOffset>3869</BeginOffset><EndOffset>3940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, oturduğunuz yerden başka kimsenin göremediği neyi görebildiğinizi sorun</Text><BeginOffset>3855</BeginOffset><EndOffset>3940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o dirseğin fotoğrafını çerçeveletip duvarıma astım</Text><BeginOffset>3942</BeginOffset><EndOffset>3996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çerçeveletip</Text><BeginOffset>3969</BeginOffset><EndOffset>3981</EndOffset></Span></Conn>
    <Arg1><Span><Text>duvarıma astım</Text><BeginOffset>3982</BeginOffset><EndOffset>3996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o dirseğin fotoğrafını çerçeveletip</Text><BeginOffset>3946</BeginOffset><EndOffset>3981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ben o dirseğin fotoğrafını çerçeveletip duvarıma astım</Text><BeginOffset>3942</BeginOffset><EndOffset>3996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kupada onun da payı var</Text><BeginOffset>3998</BeginOffset><EndOffset>4023</EndOffset></Span></Arg2>
  </Relation>
</Document>
