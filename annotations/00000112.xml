<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu videodaki robot iki yüz bin dolar değerinde</Text><BeginOffset>21</BeginOffset><EndOffset>67</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir saç telinin onda biri hassasiyetle hareket edebiliyor</Text><BeginOffset>69</BeginOffset><EndOffset>126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>128</BeginOffset><EndOffset>130</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir saç telinin onda biri hassasiyetle hareket edebiliyor</Text><BeginOffset>69</BeginOffset><EndOffset>126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdi bir çilek toplamaya çalışacak</Text><BeginOffset>131</BeginOffset><EndOffset>166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>şimdi bir çilek toplamaya çalışacak</Text><BeginOffset>131</BeginOffset><EndOffset>166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet</Text><BeginOffset>168</BeginOffset><EndOffset>172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Evet</Text><BeginOffset>168</BeginOffset><EndOffset>172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buna laboratuvarda "reçel modu" diyoruz</Text><BeginOffset>174</BeginOffset><EndOffset>213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Buna laboratuvarda "reçel modu" diyoruz</Text><BeginOffset>174</BeginOffset><EndOffset>213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da yeğenim Mila</Text><BeginOffset>228</BeginOffset><EndOffset>246</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu da yeğenim Mila</Text><BeginOffset>228</BeginOffset><EndOffset>246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi iki yaşında, henüz ayakkabısını doğru ayağına giyemiyor</Text><BeginOffset>248</BeginOffset><EndOffset>311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kendisi iki yaşında</Text><BeginOffset>248</BeginOffset><EndOffset>267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>henüz ayakkabısını doğru ayağına giyemiyor</Text><BeginOffset>269</BeginOffset><EndOffset>311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>313</BeginOffset><EndOffset>316</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi iki yaşında, henüz ayakkabısını doğru ayağına giyemiyor</Text><BeginOffset>248</BeginOffset><EndOffset>311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakın, kameraya gülerken yaprakların arasına uzanıyor ve meyveyi tek bir çizik bırakmadan koparıyor</Text><BeginOffset>317</BeginOffset><EndOffset>416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gülerken</Text><BeginOffset>333</BeginOffset><EndOffset>341</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaprakların arasına uzanıyor</Text><BeginOffset>342</BeginOffset><EndOffset>370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakın, kameraya gülerken</Text><BeginOffset>317</BeginOffset><EndOffset>341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>371</BeginOffset><EndOffset>373</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaprakların arasına uzanıyor</Text><BeginOffset>342</BeginOffset><EndOffset>370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>meyveyi tek bir çizik bırakmadan koparıyor</Text><BeginOffset>374</BeginOffset><EndOffset>416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bırakmadan</Text><BeginOffset>396</BeginOffset><EndOffset>406</EndOffset></Span></Conn>
    <Arg1><Span><Text>koparıyor</Text><BeginOffset>407</BeginOffset><EndOffset>416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>meyveyi tek bir çizik bırakmadan</Text><BeginOffset>374</BeginOffset><EndOffset>406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>bakın, kameraya gülerken yaprakların arasına uzanıyor ve meyveyi tek bir çizik bırakmadan koparıyor</Text><BeginOffset>317</BeginOffset><EndOffset>416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son on yılımı bu iki video arasındaki farkı anlamaya çalışarak geçirdim</Text><BeginOffset>418</BeginOffset><EndOffset>489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çalışarak</Text><BeginOffset>471</BeginOffset><EndOffset>480</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>481</BeginOffset><EndOffset>489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son on yılımı bu iki video arasındaki farkı anlamaya çalışarak</Text><BeginOffset>418</BeginOffset><EndOffset>480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Son on yılımı bu iki video arasındaki farkı anlamaya çalışarak geçirdim</Text><BeginOffset>418</BeginOffset><EndOffset>489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başlangıçta herkes gibi ben de sorunun gözlerde olduğunu düşünüyordum</Text><BeginOffset>491</BeginOffset><EndOffset>560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Başlangıçta herkes gibi ben de sorunun gözlerde olduğunu düşünüyordum</Text><BeginOffset>491</BeginOffset><EndOffset>560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Robot çileği yeterince iyi görebilirse parmaklarını tam olarak nereye koyacağını hesaplayabilirdi</Text><BeginOffset>562</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>görebilirse</Text><BeginOffset>589</BeginOffset><EndOffset>600</EndOffset></Span></Conn>
    <Arg1><Span><Text>parmaklarını tam olarak nereye koyacağını hesaplayabilirdi</Text><BeginOffset>601</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çileği yeterince iyi görebilirse</Text><BeginOffset>568</BeginOffset><EndOffset>600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>661</BeginOffset><EndOffset>668</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başlangıçta herkes gibi ben de sorunun gözlerde olduğunu düşünüyordum. Robot çileği yeterince iyi görebilirse parmaklarını tam olarak nereye koyacağını hesaplayabilirdi</Text><BeginOffset>491</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kamera ekledik, sonra bir tane daha ekledik</Text><BeginOffset>669</BeginOffset><EndOffset>716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>689</BeginOffset><EndOffset>694</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kamera ekledik</Text><BeginOffset>669</BeginOffset><EndOffset>687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tane daha ekledik</Text><BeginOffset>695</BeginOffset><EndOffset>716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>bir kamera ekledik, sonra bir tane daha ekledik</Text><BeginOffset>669</BeginOffset><EndOffset>716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü yılın sonunda robotun yedi gözü vardı ve tek bir çilek hakkında kırk saniye düşünüyordu</Text><BeginOffset>718</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>763</BeginOffset><EndOffset>765</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üçüncü yılın sonunda robotun yedi gözü vardı</Text><BeginOffset>718</BeginOffset><EndOffset>762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir çilek hakkında kırk saniye düşünüyordu</Text><BeginOffset>766</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>814</BeginOffset><EndOffset>822</EndOffset></Span></Conn>
    <Arg1><Span><Text>tek bir çilek hakkında kırk saniye düşünüyordu</Text><BeginOffset>766</BeginOffset><EndOffset>812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu yine eziyordu</Text><BeginOffset>823</BeginOffset><EndOffset>840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>842</BeginOffset><EndOffset>847</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu yine eziyordu</Text><BeginOffset>823</BeginOffset><EndOffset>840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir çilek diğerine benzemez</Text><BeginOffset>848</BeginOffset><EndOffset>878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>hiçbir çilek diğerine benzemez</Text><BeginOffset>848</BeginOffset><EndOffset>878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri yamuktur, öbürü ıslaktır, bir başkası siz tam uzandığınız sırada rüzgârla sallanır</Text><BeginOffset>880</BeginOffset><EndOffset>967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Biri yamuktur</Text><BeginOffset>880</BeginOffset><EndOffset>893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öbürü ıslaktır</Text><BeginOffset>895</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>öbürü ıslaktır</Text><BeginOffset>895</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir başkası siz tam uzandığınız sırada rüzgârla sallanır</Text><BeginOffset>911</BeginOffset><EndOffset>967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sırada</Text><BeginOffset>943</BeginOffset><EndOffset>949</EndOffset></Span></Conn>
    <Arg1><Span><Text>rüzgârla sallanır</Text><BeginOffset>950</BeginOffset><EndOffset>967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz tam uzandığınız</Text><BeginOffset>923</BeginOffset><EndOffset>942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>hiçbir çilek diğerine benzemez. Biri yamuktur, öbürü ıslaktır, bir başkası siz tam uzandığınız sırada rüzgârla sallanır</Text><BeginOffset>848</BeginOffset><EndOffset>967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fabrikalar robotlara göre düzenlenmiştir. Tarlaların ise böyle bir nezaketi yok</Text><BeginOffset>969</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1022</BeginOffset><EndOffset>1025</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fabrikalar robotlara göre düzenlenmiştir</Text><BeginOffset>969</BeginOffset><EndOffset>1009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarlaların</Text><BeginOffset>1011</BeginOffset><EndOffset>1021</EndOffset></Span><Span><Text>böyle bir nezaketi yok</Text><BeginOffset>1026</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tarlaların ise böyle bir nezaketi yok</Text><BeginOffset>1011</BeginOffset><EndOffset>1048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı bir kış sabahı, kendi kapımın önünde buldum</Text><BeginOffset>1050</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cevabı bir kış sabahı, kendi kapımın önünde buldum</Text><BeginOffset>1050</BeginOffset><EndOffset>1100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenlerimi unutmuştum ve parmaklarım tamamen uyuşmuştu</Text><BeginOffset>1102</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1127</BeginOffset><EndOffset>1129</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eldivenlerimi unutmuştum</Text><BeginOffset>1102</BeginOffset><EndOffset>1126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parmaklarım tamamen uyuşmuştu</Text><BeginOffset>1130</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Eldivenlerimi unutmuştum</Text><BeginOffset>1102</BeginOffset><EndOffset>1126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parmaklarım tamamen uyuşmuştu</Text><BeginOffset>1130</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eldivenlerimi unutmuştum ve parmaklarım tamamen uyuşmuştu</Text><BeginOffset>1102</BeginOffset><EndOffset>1159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anahtarı gayet net görüyordum</Text><BeginOffset>1161</BeginOffset><EndOffset>1190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1199</BeginOffset><EndOffset>1201</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anahtarı gayet net görüyordum</Text><BeginOffset>1161</BeginOffset><EndOffset>1190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kilidi</Text><BeginOffset>1192</BeginOffset><EndOffset>1198</EndOffset></Span><Span><Text>görüyordum</Text><BeginOffset>1202</BeginOffset><EndOffset>1212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Buna rağmen</Text><BeginOffset>1214</BeginOffset><EndOffset>1225</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anahtarı gayet net görüyordum. Kilidi de görüyordum</Text><BeginOffset>1161</BeginOffset><EndOffset>1212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anahtarı üç kez yere düşürdüm</Text><BeginOffset>1226</BeginOffset><EndOffset>1255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1257</BeginOffset><EndOffset>1259</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buna rağmen anahtarı üç kez yere düşürdüm</Text><BeginOffset>1214</BeginOffset><EndOffset>1255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada, karın içinde diz çökmüşken birden anladım: Robotum hayatının her saniyesinde böyle hissediyordu</Text><BeginOffset>1260</BeginOffset><EndOffset>1362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çökmüşken</Text><BeginOffset>1284</BeginOffset><EndOffset>1293</EndOffset></Span></Conn>
    <Arg1><Span><Text>birden anladım: Robotum hayatının her saniyesinde böyle hissediyordu</Text><BeginOffset>1294</BeginOffset><EndOffset>1362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada, karın içinde diz çökmüşken</Text><BeginOffset>1260</BeginOffset><EndOffset>1293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>birden anladım: Robotum hayatının her saniyesinde böyle hissediyordu</Text><BeginOffset>1294</BeginOffset><EndOffset>1362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona daha fazla göz takıp duruyorduk, halbuki zavallının elleri donmuştu</Text><BeginOffset>1364</BeginOffset><EndOffset>1435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halbuki</Text><BeginOffset>1401</BeginOffset><EndOffset>1408</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona daha fazla göz takıp duruyorduk</Text><BeginOffset>1364</BeginOffset><EndOffset>1399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zavallının elleri donmuştu</Text><BeginOffset>1409</BeginOffset><EndOffset>1435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ona daha fazla göz takıp duruyorduk, halbuki zavallının elleri donmuştu</Text><BeginOffset>1364</BeginOffset><EndOffset>1435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bardağı kaldırdığınızda ne kadar sıkacağınıza nasıl karar veriyorsunuz</Text><BeginOffset>1437</BeginOffset><EndOffset>1511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kaldırdığınızda</Text><BeginOffset>1449</BeginOffset><EndOffset>1464</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne kadar sıkacağınıza nasıl karar veriyorsunuz</Text><BeginOffset>1465</BeginOffset><EndOffset>1511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bardağı kaldırdığınızda</Text><BeginOffset>1437</BeginOffset><EndOffset>1464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1487</BeginOffset><EndOffset>1492</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında siz karar vermiyorsunuz</Text><BeginOffset>1513</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bardağı kaldırdığınızda ne kadar sıkacağınıza nasıl karar veriyorsunuz</Text><BeginOffset>1437</BeginOffset><EndOffset>1511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Aslında siz karar vermiyorsunuz</Text><BeginOffset>1513</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bardak milimetrenin küçücük bir kesri kadar kaymaya başlıyor, parmak izlerinizdeki çizgiler titreşiyor ve kaslarınız, sizin haberiniz bile olmadan, biraz daha kasılıyor</Text><BeginOffset>1546</BeginOffset><EndOffset>1714</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bardak milimetrenin küçücük bir kesri kadar kaymaya başlıyor</Text><BeginOffset>1546</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parmak izlerinizdeki çizgiler titreşiyor</Text><BeginOffset>1608</BeginOffset><EndOffset>1648</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1649</BeginOffset><EndOffset>1651</EndOffset></Span></Conn>
    <Arg1><Span><Text>parmak izlerinizdeki çizgiler titreşiyor</Text><BeginOffset>1608</BeginOffset><EndOffset>1648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaslarınız, sizin haberiniz bile olmadan, biraz daha kasılıyor</Text><BeginOffset>1652</BeginOffset><EndOffset>1714</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>olmadan</Text><BeginOffset>1685</BeginOffset><EndOffset>1692</EndOffset></Span></Conn>
    <Arg1><Span><Text>biraz daha kasılıyor</Text><BeginOffset>1694</BeginOffset><EndOffset>1714</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizin haberiniz bile olmadan</Text><BeginOffset>1664</BeginOffset><EndOffset>1692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1716</BeginOffset><EndOffset>1720</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bardak milimetrenin küçücük bir kesri kadar kaymaya başlıyor, parmak izlerinizdeki çizgiler titreşiyor ve kaslarınız, sizin haberiniz bile olmadan, biraz daha kasılıyor</Text><BeginOffset>1546</BeginOffset><EndOffset>1714</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tuttuğunuz her şeyi sürekli olarak düşürmenin eşiğinde tutuyorsunuz</Text><BeginOffset>1721</BeginOffset><EndOffset>1788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>1790</BeginOffset><EndOffset>1796</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bardak milimetrenin küçücük bir kesri kadar kaymaya başlıyor, parmak izlerinizdeki çizgiler titreşiyor ve kaslarınız, sizin haberiniz bile olmadan, biraz daha kasılıyor. Yani tuttuğunuz her şeyi sürekli olarak düşürmenin eşiğinde tutuyorsunuz</Text><BeginOffset>1546</BeginOffset><EndOffset>1788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parmaklarınız yumuşak</Text><BeginOffset>1797</BeginOffset><EndOffset>1818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>parmaklarınız yumuşak</Text><BeginOffset>1797</BeginOffset><EndOffset>1818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir nesneye bastırınca onun şeklini alıyorlar</Text><BeginOffset>1820</BeginOffset><EndOffset>1865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bastırınca</Text><BeginOffset>1832</BeginOffset><EndOffset>1842</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun şeklini alıyorlar</Text><BeginOffset>1843</BeginOffset><EndOffset>1865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir nesneye bastırınca</Text><BeginOffset>1820</BeginOffset><EndOffset>1842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu sayede</Text><BeginOffset>1867</BeginOffset><EndOffset>1876</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir nesneye bastırınca onun şeklini alıyorlar</Text><BeginOffset>1820</BeginOffset><EndOffset>1865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o şekli önceden bilmeniz gerekmiyor</Text><BeginOffset>1877</BeginOffset><EndOffset>1912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Bir nesneye bastırınca onun şeklini alıyorlar, bu sayede o şekli önceden bilmeniz gerekmiyor</Text><BeginOffset>1820</BeginOffset><EndOffset>1912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim yedi kamerayla çözmeye çalıştığımız denklemi bir parça et bedavaya çözüyor</Text><BeginOffset>1914</BeginOffset><EndOffset>1994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>parmaklarınız yumuşak. Bir nesneye bastırınca onun şeklini alıyorlar, bu sayede o şekli önceden bilmeniz gerekmiyor. Bizim yedi kamerayla çözmeye çalıştığımız denklemi bir parça et bedavaya çözüyor</Text><BeginOffset>1797</BeginOffset><EndOffset>1994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hafta çelik parmakları söküp bir çekmeceye kaldırdık</Text><BeginOffset>1996</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>söküp</Text><BeginOffset>2021</BeginOffset><EndOffset>2026</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir çekmeceye kaldırdık</Text><BeginOffset>2027</BeginOffset><EndOffset>2050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hafta çelik parmakları söküp</Text><BeginOffset>1996</BeginOffset><EndOffset>2026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O hafta çelik parmakları söküp bir çekmeceye kaldırdık</Text><BeginOffset>1996</BeginOffset><EndOffset>2050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yenilerini, kek kalıplarında kullanılan silikondan döktük</Text><BeginOffset>2052</BeginOffset><EndOffset>2109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yenilerini, kek kalıplarında kullanılan silikondan döktük</Text><BeginOffset>2052</BeginOffset><EndOffset>2109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzeylerine ince çizgiler kazıdık ve kaymayı duyabilmeleri için içlerine birer telefon mikrofonu gömdük</Text><BeginOffset>2111</BeginOffset><EndOffset>2214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2145</BeginOffset><EndOffset>2147</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüzeylerine ince çizgiler kazıdık</Text><BeginOffset>2111</BeginOffset><EndOffset>2144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaymayı duyabilmeleri için içlerine birer telefon mikrofonu gömdük</Text><BeginOffset>2148</BeginOffset><EndOffset>2214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2170</BeginOffset><EndOffset>2174</EndOffset></Span></Conn>
    <Arg1><Span><Text>içlerine birer telefon mikrofonu gömdük</Text><BeginOffset>2175</BeginOffset><EndOffset>2214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaymayı duyabilmeleri</Text><BeginOffset>2148</BeginOffset><EndOffset>2169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yenilerini, kek kalıplarında kullanılan silikondan döktük. Yüzeylerine ince çizgiler kazıdık ve kaymayı duyabilmeleri için içlerine birer telefon mikrofonu gömdük</Text><BeginOffset>2052</BeginOffset><EndOffset>2214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün el on bir dolara mal oldu</Text><BeginOffset>2216</BeginOffset><EndOffset>2247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Yenilerini, kek kalıplarında kullanılan silikondan döktük. Yüzeylerine ince çizgiler kazıdık ve kaymayı duyabilmeleri için içlerine birer telefon mikrofonu gömdük. Bütün el on bir dolara mal oldu</Text><BeginOffset>2052</BeginOffset><EndOffset>2247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Programı da kırk bin satırdan tek bir kurala indirdik</Text><BeginOffset>2249</BeginOffset><EndOffset>2302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Programı da kırk bin satırdan tek bir kurala indirdik</Text><BeginOffset>2249</BeginOffset><EndOffset>2302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hışırtı duyarsan biraz sık, yoksa biraz gevşet</Text><BeginOffset>2304</BeginOffset><EndOffset>2350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>duyarsan</Text><BeginOffset>2312</BeginOffset><EndOffset>2320</EndOffset></Span></Conn>
    <Arg1><Span><Text>biraz sık</Text><BeginOffset>2321</BeginOffset><EndOffset>2330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hışırtı duyarsan</Text><BeginOffset>2304</BeginOffset><EndOffset>2320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>2332</BeginOffset><EndOffset>2337</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hışırtı duyarsan biraz sık</Text><BeginOffset>2304</BeginOffset><EndOffset>2330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biraz gevşet</Text><BeginOffset>2338</BeginOffset><EndOffset>2350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hışırtı duyarsan biraz sık, yoksa biraz gevşet</Text><BeginOffset>2304</BeginOffset><EndOffset>2350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İtiraf etmeliyim ki sonuç pek yakışıklı değil</Text><BeginOffset>2352</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İtiraf etmeliyim ki sonuç pek yakışıklı değil</Text><BeginOffset>2352</BeginOffset><EndOffset>2397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç tane haşlanmış sosise benziyor</Text><BeginOffset>2399</BeginOffset><EndOffset>2432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2447</BeginOffset><EndOffset>2450</EndOffset></Span></Conn>
    <Arg1><Span><Text>İtiraf etmeliyim ki sonuç pek yakışıklı değil. Üç tane haşlanmış sosise benziyor</Text><BeginOffset>2352</BeginOffset><EndOffset>2432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>izleyin</Text><BeginOffset>2451</BeginOffset><EndOffset>2458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>izleyin</Text><BeginOffset>2451</BeginOffset><EndOffset>2458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çilek, ahududu, çiğ yumurta sarısı</Text><BeginOffset>2460</BeginOffset><EndOffset>2494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çilek, ahududu, çiğ yumurta sarısı</Text><BeginOffset>2460</BeginOffset><EndOffset>2494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En sevdiğim kısım şu: Bu videoda robotun bütün kameraları kapalı</Text><BeginOffset>2496</BeginOffset><EndOffset>2560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>En sevdiğim kısım şu: Bu videoda robotun bütün kameraları kapalı</Text><BeginOffset>2496</BeginOffset><EndOffset>2560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne tuttuğu hakkında en ufak bir fikri yok</Text><BeginOffset>2562</BeginOffset><EndOffset>2603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ne tuttuğu hakkında en ufak bir fikri yok</Text><BeginOffset>2562</BeginOffset><EndOffset>2603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir öğrencim şaka olsun diye masaya kendi gözlüğünü bırakmıştı. El onu da aynı nezaketle kaldırıp meyve sepetine koydu</Text><BeginOffset>2605</BeginOffset><EndOffset>2723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2629</BeginOffset><EndOffset>2633</EndOffset></Span></Conn>
    <Arg1><Span><Text>masaya kendi gözlüğünü bırakmıştı</Text><BeginOffset>2634</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şaka olsun</Text><BeginOffset>2618</BeginOffset><EndOffset>2628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir öğrencim şaka olsun diye masaya kendi gözlüğünü bırakmıştı</Text><BeginOffset>2605</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>El onu da aynı nezaketle kaldırıp meyve sepetine koydu</Text><BeginOffset>2669</BeginOffset><EndOffset>2723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kaldırıp</Text><BeginOffset>2694</BeginOffset><EndOffset>2702</EndOffset></Span></Conn>
    <Arg1><Span><Text>meyve sepetine koydu</Text><BeginOffset>2703</BeginOffset><EndOffset>2723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu da aynı nezaketle kaldırıp</Text><BeginOffset>2672</BeginOffset><EndOffset>2702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>El onu da aynı nezaketle kaldırıp meyve sepetine koydu</Text><BeginOffset>2669</BeginOffset><EndOffset>2723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen haziranda onu ilk kez gerçek bir tarlaya götürdük</Text><BeginOffset>2725</BeginOffset><EndOffset>2780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen haziranda onu ilk kez gerçek bir tarlaya götürdük</Text><BeginOffset>2725</BeginOffset><EndOffset>2780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada otuz yıldır çilek toplayan Rosa adında bir kadınla tanıştım</Text><BeginOffset>2782</BeginOffset><EndOffset>2847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Orada otuz yıldır çilek toplayan Rosa adında bir kadınla tanıştım</Text><BeginOffset>2782</BeginOffset><EndOffset>2847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makineyi bir süre seyretti, sonra yanındaki sıraya geçti ve bizim bir kasa doldurduğumuz sürede altı kasa doldurdu</Text><BeginOffset>2849</BeginOffset><EndOffset>2963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2877</BeginOffset><EndOffset>2882</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makineyi bir süre seyretti</Text><BeginOffset>2849</BeginOffset><EndOffset>2875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanındaki sıraya geçti ve bizim bir kasa doldurduğumuz sürede altı kasa doldurdu</Text><BeginOffset>2883</BeginOffset><EndOffset>2963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2906</BeginOffset><EndOffset>2908</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanındaki sıraya geçti</Text><BeginOffset>2883</BeginOffset><EndOffset>2905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim bir kasa doldurduğumuz sürede altı kasa doldurdu</Text><BeginOffset>2909</BeginOffset><EndOffset>2963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>bizim bir kasa doldurduğumuz sürede altı kasa doldurdu</Text><BeginOffset>2909</BeginOffset><EndOffset>2963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yandan topluyor, bir yandan da telefonda kızıyla tartışıyordu</Text><BeginOffset>2965</BeginOffset><EndOffset>3030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Bir yandan</Text><BeginOffset>2965</BeginOffset><EndOffset>2975</EndOffset></Span><Span><Text>bir yandan da</Text><BeginOffset>2986</BeginOffset><EndOffset>2999</EndOffset></Span></Conn>
    <Arg1><Span><Text>topluyor</Text><BeginOffset>2976</BeginOffset><EndOffset>2984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefonda kızıyla tartışıyordu</Text><BeginOffset>3000</BeginOffset><EndOffset>3030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Makineyi bir süre seyretti, sonra yanındaki sıraya geçti ve bizim bir kasa doldurduğumuz sürede altı kasa doldurdu. Bir yandan topluyor, bir yandan da telefonda kızıyla tartışıyordu</Text><BeginOffset>2849</BeginOffset><EndOffset>3030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Molada bana herkesin aklındaki soruyu sordu: "Bu şey işimi elimden alacak mı</Text><BeginOffset>3032</BeginOffset><EndOffset>3108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Molada bana herkesin aklındaki soruyu sordu: "Bu şey işimi elimden alacak mı</Text><BeginOffset>3032</BeginOffset><EndOffset>3108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona yalan söylemek istemedim</Text><BeginOffset>3111</BeginOffset><EndOffset>3139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ona yalan söylemek istemedim</Text><BeginOffset>3111</BeginOffset><EndOffset>3139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yıl değil," dedim, "ama bir gün, belki</Text><BeginOffset>3142</BeginOffset><EndOffset>3183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3165</BeginOffset><EndOffset>3168</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yıl değil</Text><BeginOffset>3142</BeginOffset><EndOffset>3154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün, belki</Text><BeginOffset>3169</BeginOffset><EndOffset>3183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bu yıl değil," dedim, "ama bir gün, belki</Text><BeginOffset>3142</BeginOffset><EndOffset>3183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başını salladı ve bana belini gösterdi</Text><BeginOffset>3186</BeginOffset><EndOffset>3224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3201</BeginOffset><EndOffset>3203</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başını salladı</Text><BeginOffset>3186</BeginOffset><EndOffset>3200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana belini gösterdi</Text><BeginOffset>3204</BeginOffset><EndOffset>3224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bana belini gösterdi</Text><BeginOffset>3204</BeginOffset><EndOffset>3224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kez ameliyat olmuştu</Text><BeginOffset>3226</BeginOffset><EndOffset>3250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Başını salladı ve bana belini gösterdi. İki kez ameliyat olmuştu</Text><BeginOffset>3186</BeginOffset><EndOffset>3250</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Madem yapacaksın, önce alttakileri toplamayı öğret," dedi</Text><BeginOffset>3253</BeginOffset><EndOffset>3310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Madem</Text><BeginOffset>3253</BeginOffset><EndOffset>3258</EndOffset></Span></Conn>
    <Arg1><Span><Text>önce alttakileri toplamayı öğret</Text><BeginOffset>3271</BeginOffset><EndOffset>3303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yapacaksın</Text><BeginOffset>3259</BeginOffset><EndOffset>3269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Madem yapacaksın, önce alttakileri toplamayı öğret," dedi</Text><BeginOffset>3253</BeginOffset><EndOffset>3310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu cümle projemizin yönünü değiştirdi</Text><BeginOffset>3312</BeginOffset><EndOffset>3349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Artık</Text><BeginOffset>3351</BeginOffset><EndOffset>3356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu cümle projemizin yönünü değiştirdi</Text><BeginOffset>3312</BeginOffset><EndOffset>3349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rosa'nın yerine geçecek bir makine yapmıyoruz; onun yanında yürüyen ve yere en yakın meyveleri alan bir makine yapıyoruz</Text><BeginOffset>3357</BeginOffset><EndOffset>3477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Rosa'nın yerine geçecek bir makine yapmıyoruz</Text><BeginOffset>3357</BeginOffset><EndOffset>3402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun yanında yürüyen ve yere en yakın meyveleri alan bir makine yapıyoruz</Text><BeginOffset>3404</BeginOffset><EndOffset>3477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3425</BeginOffset><EndOffset>3427</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun yanında yürüyen</Text><BeginOffset>3404</BeginOffset><EndOffset>3424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yere en yakın meyveleri alan bir makine yapıyoruz</Text><BeginOffset>3428</BeginOffset><EndOffset>3477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Rosa'nın yerine geçecek bir makine yapmıyoruz; onun yanında yürüyen ve yere en yakın meyveleri alan bir makine yapıyoruz</Text><BeginOffset>3357</BeginOffset><EndOffset>3477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun bütün zor soruları çözdüğünü iddia etmiyorum</Text><BeginOffset>3479</BeginOffset><EndOffset>3529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Sonuçta</Text><BeginOffset>3531</BeginOffset><EndOffset>3538</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun bütün zor soruları çözdüğünü iddia etmiyorum</Text><BeginOffset>3479</BeginOffset><EndOffset>3529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kazancın kime gideceğine mühendisler tek başına karar vermiyor</Text><BeginOffset>3539</BeginOffset><EndOffset>3601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3603</BeginOffset><EndOffset>3608</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun bütün zor soruları çözdüğünü iddia etmiyorum. Sonuçta kazancın kime gideceğine mühendisler tek başına karar vermiyor</Text><BeginOffset>3479</BeginOffset><EndOffset>3601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu hikâyeden bir şey öğrendiysem o da şu: Ne zaman tıkansam, sebebi bir şeye uzaktan bakıyor olmamdı</Text><BeginOffset>3609</BeginOffset><EndOffset>3709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>öğrendiysem</Text><BeginOffset>3630</BeginOffset><EndOffset>3641</EndOffset></Span></Conn>
    <Arg1><Span><Text>o da şu: Ne zaman tıkansam, sebebi bir şeye uzaktan bakıyor olmamdı</Text><BeginOffset>3642</BeginOffset><EndOffset>3709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu hikâyeden bir şey öğrendiysem</Text><BeginOffset>3609</BeginOffset><EndOffset>3641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>tıkansam</Text><BeginOffset>3660</BeginOffset><EndOffset>3668</EndOffset></Span></Conn>
    <Arg1><Span><Text>sebebi bir şeye uzaktan bakıyor olmamdı</Text><BeginOffset>3670</BeginOffset><EndOffset>3709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o da şu: Ne zaman tıkansam</Text><BeginOffset>3642</BeginOffset><EndOffset>3668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>o da şu: Ne zaman tıkansam, sebebi bir şeye uzaktan bakıyor olmamdı</Text><BeginOffset>3642</BeginOffset><EndOffset>3709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazen yaklaşıp dokunmanız gerekiyor</Text><BeginOffset>3711</BeginOffset><EndOffset>3746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yaklaşıp</Text><BeginOffset>3717</BeginOffset><EndOffset>3725</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokunmanız gerekiyor</Text><BeginOffset>3726</BeginOffset><EndOffset>3746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazen yaklaşıp</Text><BeginOffset>3711</BeginOffset><EndOffset>3725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bazen yaklaşıp dokunmanız gerekiyor</Text><BeginOffset>3711</BeginOffset><EndOffset>3746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3748</BeginOffset><EndOffset>3759</EndOffset></Span></Arg2>
  </Relation>
</Document>
