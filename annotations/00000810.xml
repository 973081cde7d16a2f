<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size iki aday göstereceğim</Text><BeginOffset>32</BeginOffset><EndOffset>58</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birincisi iyi bir üniversiteden mezun ve üç dil biliyor. Takım elbisesi kusursuz ve el sıkışı insana güven veriyor. İkincisi ise lise terk ve son dört yıldır hiçbir yerde çalışmamış</Text><BeginOffset>60</BeginOffset><EndOffset>241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>98</BeginOffset><EndOffset>100</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birincisi iyi bir üniversiteden mezun</Text><BeginOffset>60</BeginOffset><EndOffset>97</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç dil biliyor</Text><BeginOffset>101</BeginOffset><EndOffset>115</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Birincisi iyi bir üniversiteden mezun ve üç dil biliyor</Text><BeginOffset>60</BeginOffset><EndOffset>115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Takım elbisesi kusursuz ve el sıkışı insana güven veriyor</Text><BeginOffset>117</BeginOffset><EndOffset>174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>141</BeginOffset><EndOffset>143</EndOffset></Span></Conn>
    <Arg1><Span><Text>Takım elbisesi kusursuz</Text><BeginOffset>117</BeginOffset><EndOffset>140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>el sıkışı insana güven veriyor</Text><BeginOffset>144</BeginOffset><EndOffset>174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>185</BeginOffset><EndOffset>188</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birincisi iyi bir üniversiteden mezun ve üç dil biliyor. Takım elbisesi kusursuz ve el sıkışı insana güven veriyor</Text><BeginOffset>60</BeginOffset><EndOffset>174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisi</Text><BeginOffset>176</BeginOffset><EndOffset>184</EndOffset></Span><Span><Text>lise terk ve son dört yıldır hiçbir yerde çalışmamış</Text><BeginOffset>189</BeginOffset><EndOffset>241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>199</BeginOffset><EndOffset>201</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkincisi ise lise terk</Text><BeginOffset>176</BeginOffset><EndOffset>198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son dört yıldır hiçbir yerde çalışmamış</Text><BeginOffset>202</BeginOffset><EndOffset>241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>İkincisi ise lise terk ve son dört yıldır hiçbir yerde çalışmamış</Text><BeginOffset>176</BeginOffset><EndOffset>241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözlerini yerden kaldırmıyor, sizinle konuşurken</Text><BeginOffset>243</BeginOffset><EndOffset>291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>konuşurken</Text><BeginOffset>281</BeginOffset><EndOffset>291</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gözlerini yerden kaldırmıyor</Text><BeginOffset>243</BeginOffset><EndOffset>271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizinle konuşurken</Text><BeginOffset>273</BeginOffset><EndOffset>291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gözlerini yerden kaldırmıyor, sizinle konuşurken</Text><BeginOffset>243</BeginOffset><EndOffset>291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi birini seçin ve cevabınızı aklınızda tutun</Text><BeginOffset>293</BeginOffset><EndOffset>341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>312</BeginOffset><EndOffset>314</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi birini seçin</Text><BeginOffset>293</BeginOffset><EndOffset>311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cevabınızı aklınızda tutun</Text><BeginOffset>315</BeginOffset><EndOffset>341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi birini seçin ve cevabınızı aklınızda tutun</Text><BeginOffset>293</BeginOffset><EndOffset>341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben birincisini seçtim ve bu karar şirketime iki büyük müşteriye mal oldu</Text><BeginOffset>343</BeginOffset><EndOffset>416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>366</BeginOffset><EndOffset>368</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben birincisini seçtim</Text><BeginOffset>343</BeginOffset><EndOffset>365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu karar şirketime iki büyük müşteriye mal oldu</Text><BeginOffset>369</BeginOffset><EndOffset>416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben birincisini seçtim ve bu karar şirketime iki büyük müşteriye mal oldu</Text><BeginOffset>343</BeginOffset><EndOffset>416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz asansör bakımı yapıyoruz</Text><BeginOffset>418</BeginOffset><EndOffset>446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biz asansör bakımı yapıyoruz</Text><BeginOffset>418</BeginOffset><EndOffset>446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şirket otuz yıllık ve dört şehirde şubesi var</Text><BeginOffset>448</BeginOffset><EndOffset>493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>467</BeginOffset><EndOffset>469</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şirket otuz yıllık</Text><BeginOffset>448</BeginOffset><EndOffset>466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört şehirde şubesi var</Text><BeginOffset>470</BeginOffset><EndOffset>493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şirket otuz yıllık ve dört şehirde şubesi var</Text><BeginOffset>448</BeginOffset><EndOffset>493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşimiz pek cazip görünmez</Text><BeginOffset>495</BeginOffset><EndOffset>520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>İşimiz pek cazip görünmez</Text><BeginOffset>495</BeginOffset><EndOffset>520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse bizi düşünmez, iki kat arasında kalmadıkça</Text><BeginOffset>522</BeginOffset><EndOffset>570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>kalmadıkça</Text><BeginOffset>560</BeginOffset><EndOffset>570</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse bizi düşünmez</Text><BeginOffset>522</BeginOffset><EndOffset>541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki kat arasında kalmadıkça</Text><BeginOffset>543</BeginOffset><EndOffset>570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>572</BeginOffset><EndOffset>575</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşimiz pek cazip görünmez. Kimse bizi düşünmez, iki kat arasında kalmadıkça</Text><BeginOffset>495</BeginOffset><EndOffset>570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iyi bir teknisyen bulmak sandığınızdan çok daha güçtür</Text><BeginOffset>576</BeginOffset><EndOffset>630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ama iyi bir teknisyen bulmak sandığınızdan çok daha güçtür</Text><BeginOffset>572</BeginOffset><EndOffset>630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize, karanlık bir kuyuda sakin kalabilen ve kimse bakmazken de her cıvatayı kontrol eden insanlar lazım</Text><BeginOffset>632</BeginOffset><EndOffset>736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>674</BeginOffset><EndOffset>676</EndOffset></Span></Conn>
    <Arg1><Span><Text>karanlık bir kuyuda sakin kalabilen</Text><BeginOffset>638</BeginOffset><EndOffset>673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse bakmazken de her cıvatayı kontrol eden</Text><BeginOffset>677</BeginOffset><EndOffset>721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bakmazken de</Text><BeginOffset>683</BeginOffset><EndOffset>695</EndOffset></Span></Conn>
    <Arg1><Span><Text>her cıvatayı kontrol eden</Text><BeginOffset>696</BeginOffset><EndOffset>721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kimse bakmazken</Text><BeginOffset>674</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bize, karanlık bir kuyuda sakin kalabilen ve kimse bakmazken de her cıvatayı kontrol eden insanlar lazım</Text><BeginOffset>632</BeginOffset><EndOffset>736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllarca onları herkes gibi aradık</Text><BeginOffset>738</BeginOffset><EndOffset>772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yıllarca onları herkes gibi aradık</Text><BeginOffset>738</BeginOffset><EndOffset>772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlan verip bekledik, sonra en düzgün konuşanı işe aldık</Text><BeginOffset>774</BeginOffset><EndOffset>829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>verip</Text><BeginOffset>779</BeginOffset><EndOffset>784</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekledik</Text><BeginOffset>785</BeginOffset><EndOffset>793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlan verip</Text><BeginOffset>774</BeginOffset><EndOffset>784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>795</BeginOffset><EndOffset>800</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlan verip bekledik</Text><BeginOffset>774</BeginOffset><EndOffset>793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en düzgün konuşanı işe aldık</Text><BeginOffset>801</BeginOffset><EndOffset>829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İlan verip bekledik, sonra en düzgün konuşanı işe aldık</Text><BeginOffset>774</BeginOffset><EndOffset>829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aldıklarımızın yarısı bir yıl dolmadan ayrılıyordu</Text><BeginOffset>831</BeginOffset><EndOffset>881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dolmadan</Text><BeginOffset>861</BeginOffset><EndOffset>869</EndOffset></Span></Conn>
    <Arg1><Span><Text>ayrılıyordu</Text><BeginOffset>870</BeginOffset><EndOffset>881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yıl dolmadan</Text><BeginOffset>853</BeginOffset><EndOffset>869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Aldıklarımızın yarısı bir yıl dolmadan ayrılıyordu</Text><BeginOffset>831</BeginOffset><EndOffset>881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hafta sonu eski dosyaları indirip inceledim</Text><BeginOffset>883</BeginOffset><EndOffset>930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>indirip</Text><BeginOffset>913</BeginOffset><EndOffset>920</EndOffset></Span></Conn>
    <Arg1><Span><Text>inceledim</Text><BeginOffset>921</BeginOffset><EndOffset>930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hafta sonu eski dosyaları indirip</Text><BeginOffset>883</BeginOffset><EndOffset>920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir hafta sonu eski dosyaları indirip inceledim</Text><BeginOffset>883</BeginOffset><EndOffset>930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mülakatta verdiğim puanları, aynı kişilerin sonraki başarısıyla karşılaştırdım</Text><BeginOffset>932</BeginOffset><EndOffset>1010</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mülakatta verdiğim puanları, aynı kişilerin sonraki başarısıyla karşılaştırdım</Text><BeginOffset>932</BeginOffset><EndOffset>1010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsan sarrafı olduğumdan son derece emindim</Text><BeginOffset>1012</BeginOffset><EndOffset>1055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İnsan sarrafı olduğumdan son derece emindim</Text><BeginOffset>1012</BeginOffset><EndOffset>1055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne çıktı</Text><BeginOffset>1057</BeginOffset><EndOffset>1070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1062</BeginOffset><EndOffset>1064</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkisi arasında hiçbir ilişki yoktu</Text><BeginOffset>1072</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne çıktı</Text><BeginOffset>1057</BeginOffset><EndOffset>1070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>İkisi arasında hiçbir ilişki yoktu</Text><BeginOffset>1072</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı sonucu alırdım, yazı tura atsaydım</Text><BeginOffset>1108</BeginOffset><EndOffset>1147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>atsaydım</Text><BeginOffset>1139</BeginOffset><EndOffset>1147</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı sonucu alırdım</Text><BeginOffset>1108</BeginOffset><EndOffset>1127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazı tura atsaydım</Text><BeginOffset>1129</BeginOffset><EndOffset>1147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aynı sonucu alırdım, yazı tura atsaydım</Text><BeginOffset>1108</BeginOffset><EndOffset>1147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, on beş yıllık tecrübe ve bir bozuk para</Text><BeginOffset>1149</BeginOffset><EndOffset>1194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>1200</BeginOffset><EndOffset>1207</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkisi arasında hiçbir ilişki yoktu. Aynı sonucu alırdım, yazı tura atsaydım. Yani, on beş yıllık tecrübe ve bir bozuk para</Text><BeginOffset>1072</BeginOffset><EndOffset>1194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1196</BeginOffset><EndOffset>1199</EndOffset></Span><Span><Text>bana benzeyen ve şakalarıma gülen insanları seçiyordum</Text><BeginOffset>1209</BeginOffset><EndOffset>1263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1223</BeginOffset><EndOffset>1225</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana benzeyen</Text><BeginOffset>1209</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şakalarıma gülen</Text><BeginOffset>1226</BeginOffset><EndOffset>1242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben aslında, bana benzeyen ve şakalarıma gülen insanları seçiyordum</Text><BeginOffset>1196</BeginOffset><EndOffset>1263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çok insani bir zaaf ve hemen her yöneticide var</Text><BeginOffset>1265</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1288</BeginOffset><EndOffset>1290</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu çok insani bir zaaf</Text><BeginOffset>1265</BeginOffset><EndOffset>1287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hemen her yöneticide var</Text><BeginOffset>1291</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu çok insani bir zaaf ve hemen her yöneticide var</Text><BeginOffset>1265</BeginOffset><EndOffset>1315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kafamızda bir kalıp taşıyoruz ve ona uymayanı ilk dakikada eliyoruz</Text><BeginOffset>1317</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1347</BeginOffset><EndOffset>1349</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kafamızda bir kalıp taşıyoruz</Text><BeginOffset>1317</BeginOffset><EndOffset>1346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona uymayanı ilk dakikada eliyoruz</Text><BeginOffset>1350</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1386</BeginOffset><EndOffset>1393</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben aslında, bana benzeyen ve şakalarıma gülen insanları seçiyordum. Bu çok insani bir zaaf ve hemen her yöneticide var. Kafamızda bir kalıp taşıyoruz ve ona uymayanı ilk dakikada eliyoruz</Text><BeginOffset>1196</BeginOffset><EndOffset>1384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>özgeçmiş istemeyi bıraktık</Text><BeginOffset>1394</BeginOffset><EndOffset>1420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Böylece özgeçmiş istemeyi bıraktık</Text><BeginOffset>1386</BeginOffset><EndOffset>1420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni ilanımız tek cümle ve şöyle diyor: "Cumartesi gel ve bir şey tamir et</Text><BeginOffset>1422</BeginOffset><EndOffset>1496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1446</BeginOffset><EndOffset>1448</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni ilanımız tek cümle</Text><BeginOffset>1422</BeginOffset><EndOffset>1445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şöyle diyor: "Cumartesi gel ve bir şey tamir et</Text><BeginOffset>1449</BeginOffset><EndOffset>1496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1477</BeginOffset><EndOffset>1479</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cumartesi gel</Text><BeginOffset>1463</BeginOffset><EndOffset>1476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir şey tamir et</Text><BeginOffset>1480</BeginOffset><EndOffset>1496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yeni ilanımız tek cümle ve şöyle diyor: "Cumartesi gel ve bir şey tamir et</Text><BeginOffset>1422</BeginOffset><EndOffset>1496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelen herkese bozuk bir kapı mekanizması, bir çanta ve bir kılavuz veriyoruz</Text><BeginOffset>1499</BeginOffset><EndOffset>1575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gelen herkese bozuk bir kapı mekanizması, bir çanta ve bir kılavuz veriyoruz</Text><BeginOffset>1499</BeginOffset><EndOffset>1575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Süre üç saat ve ücretini ödüyoruz</Text><BeginOffset>1577</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1590</BeginOffset><EndOffset>1592</EndOffset></Span></Conn>
    <Arg1><Span><Text>Süre üç saat</Text><BeginOffset>1577</BeginOffset><EndOffset>1589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ücretini ödüyoruz</Text><BeginOffset>1593</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Süre üç saat ve ücretini ödüyoruz</Text><BeginOffset>1577</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soru sorabilirler veya internete bakabilirler, bir yerde takılırlarsa</Text><BeginOffset>1612</BeginOffset><EndOffset>1681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1630</BeginOffset><EndOffset>1634</EndOffset></Span></Conn>
    <Arg1><Span><Text>Soru sorabilirler</Text><BeginOffset>1612</BeginOffset><EndOffset>1629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>internete bakabilirler</Text><BeginOffset>1635</BeginOffset><EndOffset>1657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takılırlarsa</Text><BeginOffset>1669</BeginOffset><EndOffset>1681</EndOffset></Span></Conn>
    <Arg1><Span><Text>Soru sorabilirler veya internete bakabilirler</Text><BeginOffset>1612</BeginOffset><EndOffset>1657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yerde takılırlarsa</Text><BeginOffset>1659</BeginOffset><EndOffset>1681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1683</BeginOffset><EndOffset>1686</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gelen herkese bozuk bir kapı mekanizması, bir çanta ve bir kılavuz veriyoruz. Süre üç saat ve ücretini ödüyoruz. Soru sorabilirler veya internete bakabilirler, bir yerde takılırlarsa</Text><BeginOffset>1499</BeginOffset><EndOffset>1681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçük bir hilemiz var</Text><BeginOffset>1687</BeginOffset><EndOffset>1708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama küçük bir hilemiz var</Text><BeginOffset>1683</BeginOffset><EndOffset>1708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her mekanizmaya, arızayla ilgisi olmayan ama tehlikeli görünen aşınmış bir kablo takıyoruz</Text><BeginOffset>1710</BeginOffset><EndOffset>1800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1751</BeginOffset><EndOffset>1754</EndOffset></Span></Conn>
    <Arg1><Span><Text>arızayla ilgisi olmayan</Text><BeginOffset>1727</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tehlikeli görünen</Text><BeginOffset>1755</BeginOffset><EndOffset>1772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her mekanizmaya, arızayla ilgisi olmayan ama tehlikeli görünen aşınmış bir kablo takıyoruz</Text><BeginOffset>1710</BeginOffset><EndOffset>1800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer aday dikkatliyse ve bunu gelip söylerse, iş onundur</Text><BeginOffset>1802</BeginOffset><EndOffset>1858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>dikkatliyse</Text><BeginOffset>1812</BeginOffset><EndOffset>1823</EndOffset></Span></Conn>
    <Arg1><Span><Text>iş onundur</Text><BeginOffset>1848</BeginOffset><EndOffset>1858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer aday dikkatliyse</Text><BeginOffset>1802</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1824</BeginOffset><EndOffset>1826</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer aday dikkatliyse</Text><BeginOffset>1802</BeginOffset><EndOffset>1823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu gelip söylerse</Text><BeginOffset>1827</BeginOffset><EndOffset>1846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>1832</BeginOffset><EndOffset>1837</EndOffset></Span></Conn>
    <Arg1><Span><Text>söylerse</Text><BeginOffset>1838</BeginOffset><EndOffset>1846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bunu gelip</Text><BeginOffset>1824</BeginOffset><EndOffset>1837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söylerse</Text><BeginOffset>1838</BeginOffset><EndOffset>1846</EndOffset></Span></Conn>
    <Arg1><Span><Text>iş onundur</Text><BeginOffset>1848</BeginOffset><EndOffset>1858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer aday dikkatliyse ve bunu gelip söylerse</Text><BeginOffset>1802</BeginOffset><EndOffset>1846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Eğer aday dikkatliyse ve bunu gelip söylerse, iş onundur</Text><BeginOffset>1802</BeginOffset><EndOffset>1858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu alıyoruz, kapıyı tamir edememiş olsa bile</Text><BeginOffset>1860</BeginOffset><EndOffset>1905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olsa bile</Text><BeginOffset>1896</BeginOffset><EndOffset>1905</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu alıyoruz</Text><BeginOffset>1860</BeginOffset><EndOffset>1872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıyı tamir edememiş olsa</Text><BeginOffset>1874</BeginOffset><EndOffset>1900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1907</BeginOffset><EndOffset>1912</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu alıyoruz, kapıyı tamir edememiş olsa bile</Text><BeginOffset>1860</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tamiri altı ayda öğretebiliriz, ama umursamayı öğretemeyiz</Text><BeginOffset>1913</BeginOffset><EndOffset>1971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1945</BeginOffset><EndOffset>1948</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü tamiri altı ayda öğretebiliriz</Text><BeginOffset>1907</BeginOffset><EndOffset>1943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>umursamayı öğretemeyiz</Text><BeginOffset>1949</BeginOffset><EndOffset>1971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü tamiri altı ayda öğretebiliriz, ama umursamayı öğretemeyiz</Text><BeginOffset>1907</BeginOffset><EndOffset>1971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortaklarım kimsenin gelmeyeceğini ve rakip firmalara alay konusu olacağımızı düşünüyordu</Text><BeginOffset>1973</BeginOffset><EndOffset>2061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2007</BeginOffset><EndOffset>2009</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimsenin gelmeyeceğini</Text><BeginOffset>1984</BeginOffset><EndOffset>2006</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rakip firmalara alay konusu olacağımızı</Text><BeginOffset>2010</BeginOffset><EndOffset>2049</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ortaklarım kimsenin gelmeyeceğini ve rakip firmalara alay konusu olacağımızı düşünüyordu</Text><BeginOffset>1973</BeginOffset><EndOffset>2061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk cumartesi beklediğimizden üç kat fazla insan geldi</Text><BeginOffset>2063</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk cumartesi beklediğimizden üç kat fazla insan geldi</Text><BeginOffset>2063</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aralarında bir saatçi, iki kurye ve bir anaokulu aşçısı vardı</Text><BeginOffset>2119</BeginOffset><EndOffset>2180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2196</BeginOffset><EndOffset>2198</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aralarında bir saatçi, iki kurye ve bir anaokulu aşçısı vardı</Text><BeginOffset>2119</BeginOffset><EndOffset>2180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pek çok kadın</Text><BeginOffset>2182</BeginOffset><EndOffset>2195</EndOffset></Span><Span><Text>başvurdu, deneyim şartı kalkınca</Text><BeginOffset>2199</BeginOffset><EndOffset>2231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kalkınca</Text><BeginOffset>2223</BeginOffset><EndOffset>2231</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pek çok kadın da başvurdu</Text><BeginOffset>2182</BeginOffset><EndOffset>2207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>deneyim şartı kalkınca</Text><BeginOffset>2209</BeginOffset><EndOffset>2231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Pek çok kadın da başvurdu, deneyim şartı kalkınca</Text><BeginOffset>2182</BeginOffset><EndOffset>2231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün teknisyenlerimizin beşte biri kadın ve ilk yıl ayrılanların oranı yüzde sekiz</Text><BeginOffset>2233</BeginOffset><EndOffset>2316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2275</BeginOffset><EndOffset>2277</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün teknisyenlerimizin beşte biri kadın</Text><BeginOffset>2233</BeginOffset><EndOffset>2274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yıl ayrılanların oranı yüzde sekiz</Text><BeginOffset>2278</BeginOffset><EndOffset>2316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bugün teknisyenlerimizin beşte biri kadın ve ilk yıl ayrılanların oranı yüzde sekiz</Text><BeginOffset>2233</BeginOffset><EndOffset>2316</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, yöntem zahmetli ve her mesleğe uymayabilir</Text><BeginOffset>2318</BeginOffset><EndOffset>2366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2340</BeginOffset><EndOffset>2342</EndOffset></Span></Conn>
    <Arg1><Span><Text>yöntem zahmetli</Text><BeginOffset>2324</BeginOffset><EndOffset>2339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her mesleğe uymayabilir</Text><BeginOffset>2343</BeginOffset><EndOffset>2366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve her mesleğe uymayabilir</Text><BeginOffset>2340</BeginOffset><EndOffset>2366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir cerrahı böyle seçmeyin lütfen</Text><BeginOffset>2368</BeginOffset><EndOffset>2401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2403</BeginOffset><EndOffset>2406</EndOffset></Span></Conn>
    <Arg1><Span><Text>yöntem zahmetli ve her mesleğe uymayabilir. Bir cerrahı böyle seçmeyin lütfen</Text><BeginOffset>2324</BeginOffset><EndOffset>2401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğu işin üç saatlik bir örneğini hazırlayabilirsiniz, eğer o işi gerçekten tanıyorsanız</Text><BeginOffset>2407</BeginOffset><EndOffset>2495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>tanıyorsanız</Text><BeginOffset>2483</BeginOffset><EndOffset>2495</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama çoğu işin üç saatlik bir örneğini hazırlayabilirsiniz</Text><BeginOffset>2403</BeginOffset><EndOffset>2460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer o işi gerçekten tanıyorsanız</Text><BeginOffset>2462</BeginOffset><EndOffset>2495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama çoğu işin üç saatlik bir örneğini hazırlayabilirsiniz, eğer o işi gerçekten tanıyorsanız</Text><BeginOffset>2403</BeginOffset><EndOffset>2495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zaman, şu ikinci aday</Text><BeginOffset>2497</BeginOffset><EndOffset>2520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O zaman, şu ikinci aday</Text><BeginOffset>2497</BeginOffset><EndOffset>2520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı Yusuf ve o ilk cumartesi yeniden kapımıza geldi</Text><BeginOffset>2522</BeginOffset><EndOffset>2573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2532</BeginOffset><EndOffset>2534</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adı Yusuf</Text><BeginOffset>2522</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o ilk cumartesi yeniden kapımıza geldi</Text><BeginOffset>2535</BeginOffset><EndOffset>2573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ve o ilk cumartesi yeniden kapımıza geldi</Text><BeginOffset>2532</BeginOffset><EndOffset>2573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabloyu dördüncü dakikada buldu</Text><BeginOffset>2575</BeginOffset><EndOffset>2606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kabloyu dördüncü dakikada buldu</Text><BeginOffset>2575</BeginOffset><EndOffset>2606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O dört yıl boyunca çalışmamış, felçli annesine baktığı için</Text><BeginOffset>2608</BeginOffset><EndOffset>2667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2663</BeginOffset><EndOffset>2667</EndOffset></Span></Conn>
    <Arg1><Span><Text>O dört yıl boyunca çalışmamış</Text><BeginOffset>2608</BeginOffset><EndOffset>2637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>felçli annesine baktığı</Text><BeginOffset>2639</BeginOffset><EndOffset>2662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>O dört yıl boyunca çalışmamış, felçli annesine baktığı için</Text><BeginOffset>2608</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadının yatağına, hurda parçalardan daha hafif ve daha sessiz bir kaldıraç yapmış</Text><BeginOffset>2669</BeginOffset><EndOffset>2750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>O dört yıl boyunca çalışmamış, felçli annesine baktığı için. Kadının yatağına, hurda parçalardan daha hafif ve daha sessiz bir kaldıraç yapmış</Text><BeginOffset>2608</BeginOffset><EndOffset>2750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların hiçbiri özgeçmişinde yazmıyordu</Text><BeginOffset>2752</BeginOffset><EndOffset>2792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunların hiçbiri özgeçmişinde yazmıyordu</Text><BeginOffset>2752</BeginOffset><EndOffset>2792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi kendisi eğitim şefimiz ve on iki kişilik bir ekip yönetiyor</Text><BeginOffset>2794</BeginOffset><EndOffset>2859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2823</BeginOffset><EndOffset>2825</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi kendisi eğitim şefimiz</Text><BeginOffset>2794</BeginOffset><EndOffset>2822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on iki kişilik bir ekip yönetiyor</Text><BeginOffset>2826</BeginOffset><EndOffset>2859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2886</BeginOffset><EndOffset>2888</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi kendisi eğitim şefimiz ve on iki kişilik bir ekip yönetiyor</Text><BeginOffset>2794</BeginOffset><EndOffset>2859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu binanın asansörlerine</Text><BeginOffset>2861</BeginOffset><EndOffset>2885</EndOffset></Span><Span><Text>o bakıyor</Text><BeginOffset>2889</BeginOffset><EndOffset>2898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu binanın asansörlerine de o bakıyor</Text><BeginOffset>2861</BeginOffset><EndOffset>2898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıkışta gönül rahatlığıyla binin ve düğmeye basın</Text><BeginOffset>2900</BeginOffset><EndOffset>2949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2933</BeginOffset><EndOffset>2935</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çıkışta gönül rahatlığıyla binin</Text><BeginOffset>2900</BeginOffset><EndOffset>2932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düğmeye basın</Text><BeginOffset>2936</BeginOffset><EndOffset>2949</EndOffset></Span></Arg2>
  </Relation>
</Document>
