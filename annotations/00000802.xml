<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>47</BeginOffset><EndOffset>49</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elimde gördüğünüz şey bir yosun</Text><BeginOffset>15</BeginOffset><EndOffset>46</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on dokuz yıldır bir zarfın içinde</Text><BeginOffset>50</BeginOffset><EndOffset>83</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Elimde gördüğünüz şey bir yosun ve on dokuz yıldır bir zarfın içinde</Text><BeginOffset>15</BeginOffset><EndOffset>83</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rengi kahverengi ve dokununca ufalanıyor</Text><BeginOffset>85</BeginOffset><EndOffset>125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>102</BeginOffset><EndOffset>104</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rengi kahverengi</Text><BeginOffset>85</BeginOffset><EndOffset>101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokununca ufalanıyor</Text><BeginOffset>105</BeginOffset><EndOffset>125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dokununca</Text><BeginOffset>105</BeginOffset><EndOffset>114</EndOffset></Span></Conn>
    <Arg1><Span><Text>ufalanıyor</Text><BeginOffset>115</BeginOffset><EndOffset>125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve dokununca</Text><BeginOffset>102</BeginOffset><EndOffset>114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Rengi kahverengi ve dokununca ufalanıyor</Text><BeginOffset>85</BeginOffset><EndOffset>125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğunuz onun öldüğünden eminsiniz</Text><BeginOffset>127</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çoğunuz onun öldüğünden eminsiniz</Text><BeginOffset>127</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi ekrana bakın ve yirmiye kadar sayın</Text><BeginOffset>162</BeginOffset><EndOffset>203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>181</BeginOffset><EndOffset>183</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi ekrana bakın</Text><BeginOffset>162</BeginOffset><EndOffset>180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmiye kadar sayın</Text><BeginOffset>184</BeginOffset><EndOffset>203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi ekrana bakın ve yirmiye kadar sayın</Text><BeginOffset>162</BeginOffset><EndOffset>203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapraklar açılıp yeşeriyor, üzerine tek bir damla düşünce</Text><BeginOffset>205</BeginOffset><EndOffset>262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>açılıp</Text><BeginOffset>215</BeginOffset><EndOffset>221</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeşeriyor</Text><BeginOffset>222</BeginOffset><EndOffset>231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>açılıp</Text><BeginOffset>215</BeginOffset><EndOffset>221</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>düşünce</Text><BeginOffset>255</BeginOffset><EndOffset>262</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yapraklar açılıp yeşeriyor</Text><BeginOffset>205</BeginOffset><EndOffset>231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzerine tek bir damla düşünce</Text><BeginOffset>233</BeginOffset><EndOffset>262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yapraklar açılıp yeşeriyor, üzerine tek bir damla düşünce</Text><BeginOffset>205</BeginOffset><EndOffset>262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, ne garip bir canlı</Text><BeginOffset>264</BeginOffset><EndOffset>296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gerçekten de, ne garip bir canlı</Text><BeginOffset>264</BeginOffset><EndOffset>296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir bitki fizyoloğuyum ve kuraklık üzerine çalışıyorum</Text><BeginOffset>298</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>325</BeginOffset><EndOffset>327</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir bitki fizyoloğuyum</Text><BeginOffset>298</BeginOffset><EndOffset>324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuraklık üzerine çalışıyorum</Text><BeginOffset>328</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="özellikle">
    <Conn/>
    <Arg1><Span><Text>ve kuraklık üzerine çalışıyorum</Text><BeginOffset>325</BeginOffset><EndOffset>356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Laboratuvarımız, tamamen kuruyan ve yeniden canlanan türleri inceliyor</Text><BeginOffset>358</BeginOffset><EndOffset>428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>391</BeginOffset><EndOffset>393</EndOffset></Span></Conn>
    <Arg1><Span><Text>tamamen kuruyan</Text><BeginOffset>375</BeginOffset><EndOffset>390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeniden canlanan</Text><BeginOffset>394</BeginOffset><EndOffset>410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Laboratuvarımız, tamamen kuruyan ve yeniden canlanan türleri inceliyor</Text><BeginOffset>358</BeginOffset><EndOffset>428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar sandığınızdan daha yaygın</Text><BeginOffset>430</BeginOffset><EndOffset>462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunlar sandığınızdan daha yaygın</Text><BeginOffset>430</BeginOffset><EndOffset>462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatılarda, kaldırımlarda ve mezar taşlarında yaşıyorlar</Text><BeginOffset>464</BeginOffset><EndOffset>519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Çatılarda, kaldırımlarda ve mezar taşlarında yaşıyorlar</Text><BeginOffset>464</BeginOffset><EndOffset>519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtemelen birinin üstüne bastınız, bu sabah buraya gelirken</Text><BeginOffset>521</BeginOffset><EndOffset>581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gelirken</Text><BeginOffset>573</BeginOffset><EndOffset>581</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muhtemelen birinin üstüne bastınız</Text><BeginOffset>521</BeginOffset><EndOffset>555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sabah buraya gelirken</Text><BeginOffset>557</BeginOffset><EndOffset>581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Muhtemelen birinin üstüne bastınız, bu sabah buraya gelirken</Text><BeginOffset>521</BeginOffset><EndOffset>581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bunu nasıl yapıyorlar</Text><BeginOffset>583</BeginOffset><EndOffset>609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>593</BeginOffset><EndOffset>598</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hücrelerini şekerle dolduruyorlar, su azalmaya başladığında</Text><BeginOffset>611</BeginOffset><EndOffset>670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bunu nasıl yapıyorlar</Text><BeginOffset>583</BeginOffset><EndOffset>609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>başladığında</Text><BeginOffset>658</BeginOffset><EndOffset>670</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hücrelerini şekerle dolduruyorlar</Text><BeginOffset>611</BeginOffset><EndOffset>644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su azalmaya başladığında</Text><BeginOffset>646</BeginOffset><EndOffset>670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hücrelerini şekerle dolduruyorlar, su azalmaya başladığında</Text><BeginOffset>611</BeginOffset><EndOffset>670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu şeker koyulaşıp katılaşıyor ve bir tür cama dönüşüyor</Text><BeginOffset>672</BeginOffset><EndOffset>728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>koyulaşıp</Text><BeginOffset>681</BeginOffset><EndOffset>690</EndOffset></Span></Conn>
    <Arg1><Span><Text>katılaşıyor</Text><BeginOffset>691</BeginOffset><EndOffset>702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koyulaşıp</Text><BeginOffset>681</BeginOffset><EndOffset>690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>703</BeginOffset><EndOffset>705</EndOffset></Span></Conn>
    <Arg1><Span><Text>koyulaşıp katılaşıyor</Text><BeginOffset>681</BeginOffset><EndOffset>702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tür cama dönüşüyor</Text><BeginOffset>706</BeginOffset><EndOffset>728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bu şeker koyulaşıp katılaşıyor ve bir tür cama dönüşüyor</Text><BeginOffset>672</BeginOffset><EndOffset>728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Proteinler ve zarlar bu camın içinde güvende, çünkü hiçbir şey kımıldayamıyor</Text><BeginOffset>730</BeginOffset><EndOffset>807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>776</BeginOffset><EndOffset>781</EndOffset></Span></Conn>
    <Arg1><Span><Text>Proteinler ve zarlar bu camın içinde güvende</Text><BeginOffset>730</BeginOffset><EndOffset>774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey kımıldayamıyor</Text><BeginOffset>782</BeginOffset><EndOffset>807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Proteinler ve zarlar bu camın içinde güvende, çünkü hiçbir şey kımıldayamıyor</Text><BeginOffset>730</BeginOffset><EndOffset>807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yöntem çok zarif ama zaman istiyor</Text><BeginOffset>809</BeginOffset><EndOffset>843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>826</BeginOffset><EndOffset>829</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yöntem çok zarif</Text><BeginOffset>809</BeginOffset><EndOffset>825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zaman istiyor</Text><BeginOffset>830</BeginOffset><EndOffset>843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama zaman istiyor</Text><BeginOffset>826</BeginOffset><EndOffset>843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hava çok sıcaksa ve kuruma çok hızlı olursa, yosun bile ölür</Text><BeginOffset>845</BeginOffset><EndOffset>910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sıcaksa</Text><BeginOffset>859</BeginOffset><EndOffset>866</EndOffset></Span></Conn>
    <Arg1><Span><Text>yosun bile ölür</Text><BeginOffset>895</BeginOffset><EndOffset>910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hava çok sıcaksa</Text><BeginOffset>845</BeginOffset><EndOffset>866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>867</BeginOffset><EndOffset>869</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer hava çok sıcaksa</Text><BeginOffset>845</BeginOffset><EndOffset>866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuruma çok hızlı olursa</Text><BeginOffset>870</BeginOffset><EndOffset>893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olursa</Text><BeginOffset>887</BeginOffset><EndOffset>893</EndOffset></Span></Conn>
    <Arg1><Span><Text>yosun bile ölür</Text><BeginOffset>895</BeginOffset><EndOffset>910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hava çok sıcaksa ve kuruma çok hızlı olursa</Text><BeginOffset>845</BeginOffset><EndOffset>893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer hava çok sıcaksa ve kuruma çok hızlı olursa, yosun bile ölür</Text><BeginOffset>845</BeginOffset><EndOffset>910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi buğdayı düşünün</Text><BeginOffset>912</BeginOffset><EndOffset>933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi buğdayı düşünün</Text><BeginOffset>912</BeginOffset><EndOffset>933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buğday tohumu aynı yeteneğe sahip ve yıllarca ambarda bekleyebiliyor</Text><BeginOffset>935</BeginOffset><EndOffset>1003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>969</BeginOffset><EndOffset>971</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buğday tohumu aynı yeteneğe sahip</Text><BeginOffset>935</BeginOffset><EndOffset>968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllarca ambarda bekleyebiliyor</Text><BeginOffset>972</BeginOffset><EndOffset>1003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1005</BeginOffset><EndOffset>1008</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buğday tohumu aynı yeteneğe sahip ve yıllarca ambarda bekleyebiliyor</Text><BeginOffset>935</BeginOffset><EndOffset>1003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bitki bunu unutuyor, filizlendikten sonra</Text><BeginOffset>1009</BeginOffset><EndOffset>1050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1045</BeginOffset><EndOffset>1050</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bitki bunu unutuyor</Text><BeginOffset>1005</BeginOffset><EndOffset>1028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>filizlendikten</Text><BeginOffset>1030</BeginOffset><EndOffset>1044</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ama bitki bunu unutuyor, filizlendikten sonra</Text><BeginOffset>1005</BeginOffset><EndOffset>1050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Genler hâlâ orada ve hiçbiri bozuk değil</Text><BeginOffset>1052</BeginOffset><EndOffset>1092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1070</BeginOffset><EndOffset>1072</EndOffset></Span></Conn>
    <Arg1><Span><Text>Genler hâlâ orada</Text><BeginOffset>1052</BeginOffset><EndOffset>1069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri bozuk değil</Text><BeginOffset>1073</BeginOffset><EndOffset>1092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>ve hiçbiri bozuk değil</Text><BeginOffset>1070</BeginOffset><EndOffset>1092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece kapalılar</Text><BeginOffset>1094</BeginOffset><EndOffset>1110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sadece kapalılar</Text><BeginOffset>1094</BeginOffset><EndOffset>1110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim amacımız o düğmeyi bulmak ve doğru anda açmak</Text><BeginOffset>1112</BeginOffset><EndOffset>1163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1144</BeginOffset><EndOffset>1146</EndOffset></Span></Conn>
    <Arg1><Span><Text>o düğmeyi bulmak</Text><BeginOffset>1127</BeginOffset><EndOffset>1143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğru anda açmak</Text><BeginOffset>1147</BeginOffset><EndOffset>1163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bizim amacımız o düğmeyi bulmak ve doğru anda açmak</Text><BeginOffset>1112</BeginOffset><EndOffset>1163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hem bilimsel, aynı zamanda ekonomik bir mesele</Text><BeginOffset>1165</BeginOffset><EndOffset>1214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu hem bilimsel, aynı zamanda ekonomik bir mesele</Text><BeginOffset>1165</BeginOffset><EndOffset>1214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir çiftçi bütün yılını kaybedebilir, nisanda üç hafta yağmur yağmadığı için</Text><BeginOffset>1216</BeginOffset><EndOffset>1292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1288</BeginOffset><EndOffset>1292</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir çiftçi bütün yılını kaybedebilir</Text><BeginOffset>1216</BeginOffset><EndOffset>1252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nisanda üç hafta yağmur yağmadığı</Text><BeginOffset>1254</BeginOffset><EndOffset>1287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir çiftçi bütün yılını kaybedebilir, nisanda üç hafta yağmur yağmadığı için</Text><BeginOffset>1216</BeginOffset><EndOffset>1292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yaz ilk denemeyi yaptık</Text><BeginOffset>1294</BeginOffset><EndOffset>1323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geçen yaz ilk denemeyi yaptık</Text><BeginOffset>1294</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk saksıyı susuz bırakıp bekledik</Text><BeginOffset>1325</BeginOffset><EndOffset>1360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bırakıp</Text><BeginOffset>1344</BeginOffset><EndOffset>1351</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekledik</Text><BeginOffset>1352</BeginOffset><EndOffset>1360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk saksıyı susuz bırakıp</Text><BeginOffset>1325</BeginOffset><EndOffset>1351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Kırk saksıyı susuz bırakıp bekledik</Text><BeginOffset>1325</BeginOffset><EndOffset>1360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz dördü sararıp öldü</Text><BeginOffset>1362</BeginOffset><EndOffset>1385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sararıp</Text><BeginOffset>1373</BeginOffset><EndOffset>1380</EndOffset></Span></Conn>
    <Arg1><Span><Text>öldü</Text><BeginOffset>1381</BeginOffset><EndOffset>1385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sararıp</Text><BeginOffset>1373</BeginOffset><EndOffset>1380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1394</BeginOffset><EndOffset>1397</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz dördü sararıp öldü</Text><BeginOffset>1362</BeginOffset><EndOffset>1385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altısı</Text><BeginOffset>1387</BeginOffset><EndOffset>1393</EndOffset></Span><Span><Text>geri döndü</Text><BeginOffset>1398</BeginOffset><EndOffset>1408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Altısı ise geri döndü</Text><BeginOffset>1387</BeginOffset><EndOffset>1408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, bu küçük bir sayı ve önümüzde uzun ve pahalı bir yol var</Text><BeginOffset>1410</BeginOffset><EndOffset>1472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1434</BeginOffset><EndOffset>1436</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu küçük bir sayı</Text><BeginOffset>1416</BeginOffset><EndOffset>1433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önümüzde uzun ve pahalı bir yol var</Text><BeginOffset>1437</BeginOffset><EndOffset>1472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1474</BeginOffset><EndOffset>1477</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu küçük bir sayı ve önümüzde uzun ve pahalı bir yol var</Text><BeginOffset>1416</BeginOffset><EndOffset>1472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>inanıyorum ki on yılda tarlaya çıkabiliriz, eğer sonuç bir rastlantı değilse</Text><BeginOffset>1478</BeginOffset><EndOffset>1554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>1547</BeginOffset><EndOffset>1554</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama inanıyorum ki on yılda tarlaya çıkabiliriz</Text><BeginOffset>1474</BeginOffset><EndOffset>1520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer sonuç bir rastlantı değilse</Text><BeginOffset>1522</BeginOffset><EndOffset>1554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama inanıyorum ki on yılda tarlaya çıkabiliriz, eğer sonuç bir rastlantı değilse</Text><BeginOffset>1474</BeginOffset><EndOffset>1554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O güne kadar siz de eğilin ve kaldırımlara biraz daha dikkatli bakın</Text><BeginOffset>1556</BeginOffset><EndOffset>1624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1583</BeginOffset><EndOffset>1585</EndOffset></Span></Conn>
    <Arg1><Span><Text>O güne kadar siz de eğilin</Text><BeginOffset>1556</BeginOffset><EndOffset>1582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaldırımlara biraz daha dikkatli bakın</Text><BeginOffset>1586</BeginOffset><EndOffset>1624</EndOffset></Span></Arg2>
  </Relation>
</Document>
