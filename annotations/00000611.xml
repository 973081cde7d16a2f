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
    <Arg2><Span><Text>ama büyük ihtimalle hiçbiriniz beni oynarken</Text><BeginOffset>81</BeginOffset><EndOffset>125</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Bir kaleci ise ancak bir felaket olduğunda</Text><BeginOffset>614</BeginOffset><EndOffset>656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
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
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir keresinde hesapladım: hayatımın tam otuz üç gününü o koltukta geçirmişim</Text><BeginOffset>1082</BeginOffset><EndOffset>1158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıllarda bununla hiç iyi başa çıkamadım</Text><BeginOffset>1160</BeginOffset><EndOffset>1203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İlk yıllarda bununla hiç iyi başa çıkamadım</Text><BeginOffset>1160</BeginOffset><EndOffset>1203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocukluğum boyunca girdiğim her takımın en iyisi olmuştum ve beklemek hakkında hiçbir şey bilmiyordum</Text><BeginOffset>1205</BeginOffset><EndOffset>1306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1263</BeginOffset><EndOffset>1265</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocukluğum boyunca girdiğim her takımın en iyisi olmuştum</Text><BeginOffset>1205</BeginOffset><EndOffset>1262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beklemek hakkında hiçbir şey bilmiyordum</Text><BeginOffset>1266</BeginOffset><EndOffset>1306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çocukluğum boyunca girdiğim her takımın en iyisi olmuştum ve beklemek hakkında hiçbir şey bilmiyordum</Text><BeginOffset>1205</BeginOffset><EndOffset>1306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size daha önce hiç yüksek sesle söylemediğim bir şeyi itiraf edeceğim</Text><BeginOffset>1308</BeginOffset><EndOffset>1377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size daha önce hiç yüksek sesle söylemediğim bir şeyi itiraf edeceğim</Text><BeginOffset>1308</BeginOffset><EndOffset>1377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinci kalecimiz bir hata yaptığı zaman içimde küçük, çirkin bir sevinç hissediyordum</Text><BeginOffset>1379</BeginOffset><EndOffset>1465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1414</BeginOffset><EndOffset>1419</EndOffset></Span></Conn>
    <Arg1><Span><Text>içimde küçük, çirkin bir sevinç hissediyordum</Text><BeginOffset>1420</BeginOffset><EndOffset>1465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinci kalecimiz bir hata yaptığı</Text><BeginOffset>1379</BeginOffset><EndOffset>1413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Birinci kalecimiz bir hata yaptığı zaman içimde küçük, çirkin bir sevinç hissediyordum</Text><BeginOffset>1379</BeginOffset><EndOffset>1465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kameralar beni çekebileceği için başımı ellerimin arasına alıyordum, fakat ellerimin altında gülümsüyordum</Text><BeginOffset>1467</BeginOffset><EndOffset>1573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1495</BeginOffset><EndOffset>1499</EndOffset></Span></Conn>
    <Arg1><Span><Text>başımı ellerimin arasına alıyordum</Text><BeginOffset>1500</BeginOffset><EndOffset>1534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kameralar beni çekebileceği</Text><BeginOffset>1467</BeginOffset><EndOffset>1494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1536</BeginOffset><EndOffset>1541</EndOffset></Span></Conn>
    <Arg1><Span><Text>başımı ellerimin arasına alıyordum</Text><BeginOffset>1500</BeginOffset><EndOffset>1534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ellerimin altında gülümsüyordum</Text><BeginOffset>1542</BeginOffset><EndOffset>1573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1575</BeginOffset><EndOffset>1577</EndOffset></Span></Conn>
    <Arg1><Span><Text>fakat ellerimin altında gülümsüyordum</Text><BeginOffset>1536</BeginOffset><EndOffset>1573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu duygu beni yavaş yavaş zehirliyordu</Text><BeginOffset>1578</BeginOffset><EndOffset>1616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve bu duygu beni yavaş yavaş zehirliyordu</Text><BeginOffset>1575</BeginOffset><EndOffset>1616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü uyuyor, evde herkese bağırıyor, antrenmanlarda en kolay topları bile elimden kaçırıyordum</Text><BeginOffset>1618</BeginOffset><EndOffset>1712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Kötü uyuyor, evde herkese bağırıyor, antrenmanlarda en kolay topları bile elimden kaçırıyordum</Text><BeginOffset>1618</BeginOffset><EndOffset>1712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi beş yaşında, başkasının başarısızlığı için dua eden bir adama dönüşmüştüm</Text><BeginOffset>1714</BeginOffset><EndOffset>1793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yirmi beş yaşında, başkasının başarısızlığı için dua eden bir adama dönüşmüştüm</Text><BeginOffset>1714</BeginOffset><EndOffset>1793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne değişti</Text><BeginOffset>1795</BeginOffset><EndOffset>1810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1800</BeginOffset><EndOffset>1802</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kulübün yetmiş yaşındaki malzemecisi bir gün bana bir soru sordu</Text><BeginOffset>1812</BeginOffset><EndOffset>1876</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne değişti</Text><BeginOffset>1795</BeginOffset><EndOffset>1810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kulübün yetmiş yaşındaki malzemecisi bir gün bana bir soru sordu</Text><BeginOffset>1812</BeginOffset><EndOffset>1876</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Formaları katlarken, yüzüme hiç bakmadan dedi ki, "Bu stadyumda o çocuğun ne hissettiğini anlayan kaç kişi var</Text><BeginOffset>1878</BeginOffset><EndOffset>1988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>katlarken</Text><BeginOffset>1888</BeginOffset><EndOffset>1897</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzüme hiç bakmadan dedi ki, "Bu stadyumda o çocuğun ne hissettiğini anlayan kaç kişi var</Text><BeginOffset>1899</BeginOffset><EndOffset>1988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Formaları katlarken</Text><BeginOffset>1878</BeginOffset><EndOffset>1897</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakmadan</Text><BeginOffset>1910</BeginOffset><EndOffset>1918</EndOffset></Span></Conn>
    <Arg1><Span><Text>dedi ki, "Bu stadyumda o çocuğun ne hissettiğini anlayan kaç kişi var</Text><BeginOffset>1919</BeginOffset><EndOffset>1988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzüme hiç bakmadan</Text><BeginOffset>1899</BeginOffset><EndOffset>1918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Formaları katlarken, yüzüme hiç bakmadan dedi ki, "Bu stadyumda o çocuğun ne hissettiğini anlayan kaç kişi var</Text><BeginOffset>1878</BeginOffset><EndOffset>1988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz bin seyirci ve yirmi iki oyuncu ve bir düzine antrenör vardı, ama doğru cevap birdi</Text><BeginOffset>1991</BeginOffset><EndOffset>2079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2058</BeginOffset><EndOffset>2061</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz bin seyirci ve yirmi iki oyuncu ve bir düzine antrenör vardı</Text><BeginOffset>1991</BeginOffset><EndOffset>2056</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğru cevap birdi</Text><BeginOffset>2062</BeginOffset><EndOffset>2079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama doğru cevap birdi</Text><BeginOffset>2058</BeginOffset><EndOffset>2079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben onun tek rakibiydim ve aynı zamanda onun tek meslektaşıydım</Text><BeginOffset>2081</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2105</BeginOffset><EndOffset>2107</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben onun tek rakibiydim</Text><BeginOffset>2081</BeginOffset><EndOffset>2104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı zamanda onun tek meslektaşıydım</Text><BeginOffset>2108</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>2108</BeginOffset><EndOffset>2120</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben onun tek rakibiydim</Text><BeginOffset>2081</BeginOffset><EndOffset>2104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>2105</BeginOffset><EndOffset>2107</EndOffset></Span><Span><Text>onun tek meslektaşıydım</Text><BeginOffset>2121</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>2146</BeginOffset><EndOffset>2154</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben onun tek rakibiydim ve aynı zamanda onun tek meslektaşıydım</Text><BeginOffset>2081</BeginOffset><EndOffset>2144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ertesi hafta bir defter satın aldım</Text><BeginOffset>2155</BeginOffset><EndOffset>2190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O yüzden ertesi hafta bir defter satın aldım</Text><BeginOffset>2146</BeginOffset><EndOffset>2190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maç boyunca, sadece bir kalecinin fark edebileceği şeyleri yazmaya başladım: ağırlığını hangi ayağına verdiğini, ne zaman konuşmayı kestiğini, kornerlerde nereye baktığını</Text><BeginOffset>2192</BeginOffset><EndOffset>2363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Maç boyunca, sadece bir kalecinin fark edebileceği şeyleri yazmaya başladım: ağırlığını hangi ayağına verdiğini, ne zaman konuşmayı kestiğini, kornerlerde nereye baktığını</Text><BeginOffset>2192</BeginOffset><EndOffset>2363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devre arasında yanına gidip ona en fazla iki cümle söylüyordum</Text><BeginOffset>2365</BeginOffset><EndOffset>2427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>2387</BeginOffset><EndOffset>2392</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona en fazla iki cümle söylüyordum</Text><BeginOffset>2393</BeginOffset><EndOffset>2427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devre arasında yanına gidip</Text><BeginOffset>2365</BeginOffset><EndOffset>2392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Devre arasında yanına gidip ona en fazla iki cümle söylüyordum</Text><BeginOffset>2365</BeginOffset><EndOffset>2427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başlangıçta benim bir tür oyun oynadığımı düşündü</Text><BeginOffset>2429</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2480</BeginOffset><EndOffset>2485</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başlangıçta benim bir tür oyun oynadığımı düşündü</Text><BeginOffset>2429</BeginOffset><EndOffset>2478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sezon ligin en az gol yiyen kalecisi oldu ve ilk kez milli takıma çağrıldı</Text><BeginOffset>2486</BeginOffset><EndOffset>2562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2530</BeginOffset><EndOffset>2532</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak o sezon ligin en az gol yiyen kalecisi oldu</Text><BeginOffset>2480</BeginOffset><EndOffset>2529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk kez milli takıma çağrıldı</Text><BeginOffset>2533</BeginOffset><EndOffset>2562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2564</BeginOffset><EndOffset>2568</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak o sezon ligin en az gol yiyen kalecisi oldu ve ilk kez milli takıma çağrıldı</Text><BeginOffset>2480</BeginOffset><EndOffset>2562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi oynama ihtimalimi kendi ellerimle sıfıra indirmiştim</Text><BeginOffset>2569</BeginOffset><EndOffset>2627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yani kendi oynama ihtimalimi kendi ellerimle sıfıra indirmiştim</Text><BeginOffset>2564</BeginOffset><EndOffset>2627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Garip olan şu ki, yıllardır ilk defa geceleri deliksiz uyuyordum</Text><BeginOffset>2629</BeginOffset><EndOffset>2693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2699</BeginOffset><EndOffset>2701</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak o sezon ligin en az gol yiyen kalecisi oldu ve ilk kez milli takıma çağrıldı. Yani kendi oynama ihtimalimi kendi ellerimle sıfıra indirmiştim. Garip olan şu ki, yıllardır ilk defa geceleri deliksiz uyuyordum</Text><BeginOffset>2480</BeginOffset><EndOffset>2693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>2695</BeginOffset><EndOffset>2698</EndOffset></Span><Span><Text>daha iyi bir kaleci olmuştum</Text><BeginOffset>2702</BeginOffset><EndOffset>2730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2732</BeginOffset><EndOffset>2737</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de daha iyi bir kaleci olmuştum</Text><BeginOffset>2695</BeginOffset><EndOffset>2730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oyunu ilk kez gerçekten izliyordum</Text><BeginOffset>2738</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben de daha iyi bir kaleci olmuştum, çünkü oyunu ilk kez gerçekten izliyordum</Text><BeginOffset>2695</BeginOffset><EndOffset>2772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu, otuz bir yaşımda, bir kupa yarı finalinin seksen sekizinci dakikasında öğrendim</Text><BeginOffset>2774</BeginOffset><EndOffset>2859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu, otuz bir yaşımda, bir kupa yarı finalinin seksen sekizinci dakikasında öğrendim</Text><BeginOffset>2774</BeginOffset><EndOffset>2859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşımın omzu çıktı ve ben dört yüz gündür tek bir maç oynamamış olarak sahaya girdim</Text><BeginOffset>2861</BeginOffset><EndOffset>2949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2884</BeginOffset><EndOffset>2886</EndOffset></Span></Conn>
    <Arg1><Span><Text>Arkadaşımın omzu çıktı</Text><BeginOffset>2861</BeginOffset><EndOffset>2883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben dört yüz gündür tek bir maç oynamamış olarak sahaya girdim</Text><BeginOffset>2887</BeginOffset><EndOffset>2949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Arkadaşımın omzu çıktı ve ben dört yüz gündür tek bir maç oynamamış olarak sahaya girdim</Text><BeginOffset>2861</BeginOffset><EndOffset>2949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maç penaltılara kaldı</Text><BeginOffset>2951</BeginOffset><EndOffset>2972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Maç penaltılara kaldı</Text><BeginOffset>2951</BeginOffset><EndOffset>2972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaleye doğru yürürken onun, kolu askıda, saha kenarından bana bir şey salladığını gördüm</Text><BeginOffset>2974</BeginOffset><EndOffset>3062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yürürken</Text><BeginOffset>2987</BeginOffset><EndOffset>2995</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun, kolu askıda, saha kenarından bana bir şey salladığını gördüm</Text><BeginOffset>2996</BeginOffset><EndOffset>3062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaleye doğru yürürken</Text><BeginOffset>2974</BeginOffset><EndOffset>2995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>onun, kolu askıda, saha kenarından bana bir şey salladığını gördüm</Text><BeginOffset>2996</BeginOffset><EndOffset>3062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu benim defterimdi</Text><BeginOffset>3064</BeginOffset><EndOffset>3083</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu benim defterimdi</Text><BeginOffset>3064</BeginOffset><EndOffset>3083</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki penaltı kurtardım</Text><BeginOffset>3085</BeginOffset><EndOffset>3106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İki penaltı kurtardım</Text><BeginOffset>3085</BeginOffset><EndOffset>3106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu arada, finalde yine yedektim</Text><BeginOffset>3119</BeginOffset><EndOffset>3150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu arada, finalde yine yedektim</Text><BeginOffset>3119</BeginOffset><EndOffset>3150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün şirketlerle çalışıyorum ve gittiğim her yerde yedek kaleciler görüyorum</Text><BeginOffset>3152</BeginOffset><EndOffset>3229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3182</BeginOffset><EndOffset>3184</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün şirketlerle çalışıyorum</Text><BeginOffset>3152</BeginOffset><EndOffset>3181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gittiğim her yerde yedek kaleciler görüyorum</Text><BeginOffset>3185</BeginOffset><EndOffset>3229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve gittiğim her yerde yedek kaleciler görüyorum</Text><BeginOffset>3182</BeginOffset><EndOffset>3229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar müdür yardımcıları, ikinci kemanlar, başkasının sunumunu gece yarısı düzelten insanlardır</Text><BeginOffset>3231</BeginOffset><EndOffset>3327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar müdür yardımcıları, ikinci kemanlar, başkasının sunumunu gece yarısı düzelten insanlardır</Text><BeginOffset>3231</BeginOffset><EndOffset>3327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kültürümüz onlara tek bir hikaye sunmaktadır</Text><BeginOffset>3329</BeginOffset><EndOffset>3373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kültürümüz onlara tek bir hikaye sunmaktadır</Text><BeginOffset>3329</BeginOffset><EndOffset>3373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeterince çalışırsan bir gün sıra sana gelecek</Text><BeginOffset>3375</BeginOffset><EndOffset>3421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çalışırsan</Text><BeginOffset>3385</BeginOffset><EndOffset>3395</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gün sıra sana gelecek</Text><BeginOffset>3396</BeginOffset><EndOffset>3421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeterince çalışırsan</Text><BeginOffset>3375</BeginOffset><EndOffset>3395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3423</BeginOffset><EndOffset>3426</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kültürümüz onlara tek bir hikaye sunmaktadır: Yeterince çalışırsan bir gün sıra sana gelecek</Text><BeginOffset>3329</BeginOffset><EndOffset>3421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>matematik buna izin vermiyor</Text><BeginOffset>3427</BeginOffset><EndOffset>3455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama matematik buna izin vermiyor</Text><BeginOffset>3423</BeginOffset><EndOffset>3455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğumuz için o sıra hiç gelmeyecek ya da sadece on dokuz maçlığına gelecek</Text><BeginOffset>3457</BeginOffset><EndOffset>3531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>3492</BeginOffset><EndOffset>3497</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğumuz için o sıra hiç gelmeyecek</Text><BeginOffset>3457</BeginOffset><EndOffset>3491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece on dokuz maçlığına gelecek</Text><BeginOffset>3498</BeginOffset><EndOffset>3531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çoğumuz için o sıra hiç gelmeyecek ya da sadece on dokuz maçlığına gelecek</Text><BeginOffset>3457</BeginOffset><EndOffset>3531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hayatınızı bir bekleme odası olarak görürseniz, geri kalan beş yüz yirmi bir maçı kaçırırsınız</Text><BeginOffset>3533</BeginOffset><EndOffset>3632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>görürseniz</Text><BeginOffset>3574</BeginOffset><EndOffset>3584</EndOffset></Span></Conn>
    <Arg1><Span><Text>geri kalan beş yüz yirmi bir maçı kaçırırsınız</Text><BeginOffset>3586</BeginOffset><EndOffset>3632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hayatınızı bir bekleme odası olarak görürseniz</Text><BeginOffset>3533</BeginOffset><EndOffset>3584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>3634</BeginOffset><EndOffset>3646</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer hayatınızı bir bekleme odası olarak görürseniz</Text><BeginOffset>3533</BeginOffset><EndOffset>3584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oturduğunuz yerden başka kimsenin göremediği neyi görebildiğinizi sorun</Text><BeginOffset>3648</BeginOffset><EndOffset>3719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, oturduğunuz yerden başka kimsenin göremediği neyi görebildiğinizi sorun</Text><BeginOffset>3634</BeginOffset><EndOffset>3719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o dirseğin fotoğrafını çerçeveletip duvarıma astım</Text><BeginOffset>3721</BeginOffset><EndOffset>3775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çerçeveletip</Text><BeginOffset>3748</BeginOffset><EndOffset>3760</EndOffset></Span></Conn>
    <Arg1><Span><Text>duvarıma astım</Text><BeginOffset>3761</BeginOffset><EndOffset>3775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o dirseğin fotoğrafını çerçeveletip</Text><BeginOffset>3721</BeginOffset><EndOffset>3760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ben o dirseğin fotoğrafını çerçeveletip duvarıma astım</Text><BeginOffset>3721</BeginOffset><EndOffset>3775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kupada onun da payı var</Text><BeginOffset>3777</BeginOffset><EndOffset>3802</EndOffset></Span></Arg2>
  </Relation>
</Document>
