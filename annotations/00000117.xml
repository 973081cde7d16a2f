<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Prizinizden gelen elektrik hakkında çoğu insanın bilmediği bir şey var: Tazedir</Text><BeginOffset>20</BeginOffset><EndOffset>99</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda yüzümü aydınlatan ışık, bir saniyeden daha kısa bir süre önce üretildi</Text><BeginOffset>101</BeginOffset><EndOffset>179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Şu anda yüzümü aydınlatan ışık, bir saniyeden daha kısa bir süre önce üretildi</Text><BeginOffset>101</BeginOffset><EndOffset>179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şebekenin bir kileri yok</Text><BeginOffset>181</BeginOffset><EndOffset>205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Şebekenin bir kileri yok</Text><BeginOffset>181</BeginOffset><EndOffset>205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz su ısıtıcısının düğmesine bastığınızda, bir yerlerde bir makinenin tam o anda biraz daha fazla çalışması gerekiyor</Text><BeginOffset>207</BeginOffset><EndOffset>325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bastığınızda</Text><BeginOffset>237</BeginOffset><EndOffset>249</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir yerlerde bir makinenin tam o anda biraz daha fazla çalışması gerekiyor</Text><BeginOffset>251</BeginOffset><EndOffset>325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz su ısıtıcısının düğmesine bastığınızda</Text><BeginOffset>207</BeginOffset><EndOffset>249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Siz su ısıtıcısının düğmesine bastığınızda, bir yerlerde bir makinenin tam o anda biraz daha fazla çalışması gerekiyor</Text><BeginOffset>207</BeginOffset><EndOffset>325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On iki yıl boyunca bu dengeyi sağlayan odada gece vardiyasında çalıştım</Text><BeginOffset>327</BeginOffset><EndOffset>398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>400</BeginOffset><EndOffset>402</EndOffset></Span></Conn>
    <Arg1><Span><Text>On iki yıl boyunca bu dengeyi sağlayan odada gece vardiyasında çalıştım</Text><BeginOffset>327</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işimin en nefret ettiğim kısmı, fırtınalı gecelerde yapmak zorunda olduğum bir telefon görüşmesiydi</Text><BeginOffset>403</BeginOffset><EndOffset>502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>işimin en nefret ettiğim kısmı, fırtınalı gecelerde yapmak zorunda olduğum bir telefon görüşmesiydi</Text><BeginOffset>403</BeginOffset><EndOffset>502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat üç civarında rüzgâr çiftliklerini arar ve türbinleri durdurmalarını isterdim</Text><BeginOffset>504</BeginOffset><EndOffset>585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>548</BeginOffset><EndOffset>550</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat üç civarında rüzgâr çiftliklerini arar</Text><BeginOffset>504</BeginOffset><EndOffset>547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>türbinleri durdurmalarını isterdim</Text><BeginOffset>551</BeginOffset><EndOffset>585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Saat üç civarında rüzgâr çiftliklerini arar ve türbinleri durdurmalarını isterdim</Text><BeginOffset>504</BeginOffset><EndOffset>585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes uyuduğu için o kadar elektriği koyacak yerimiz yoktu</Text><BeginOffset>587</BeginOffset><EndOffset>646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>602</BeginOffset><EndOffset>606</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kadar elektriği koyacak yerimiz yoktu</Text><BeginOffset>607</BeginOffset><EndOffset>646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes uyuduğu</Text><BeginOffset>587</BeginOffset><EndOffset>601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>648</BeginOffset><EndOffset>655</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat üç civarında rüzgâr çiftliklerini arar ve türbinleri durdurmalarını isterdim. Herkes uyuduğu için o kadar elektriği koyacak yerimiz yoktu</Text><BeginOffset>504</BeginOffset><EndOffset>646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dursunlar diye onlara para ödüyorduk</Text><BeginOffset>656</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>666</BeginOffset><EndOffset>670</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlara para ödüyorduk</Text><BeginOffset>671</BeginOffset><EndOffset>692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dursunlar</Text><BeginOffset>656</BeginOffset><EndOffset>665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Dört saat sonra</Text><BeginOffset>694</BeginOffset><EndOffset>709</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat üç civarında rüzgâr çiftliklerini arar ve türbinleri durdurmalarını isterdim. Herkes uyuduğu için o kadar elektriği koyacak yerimiz yoktu. Üstelik dursunlar diye onlara para ödüyorduk</Text><BeginOffset>504</BeginOffset><EndOffset>692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şehir uyanırdı, rüzgâr dinerdi ve ben bu kez gaz santralini arardım</Text><BeginOffset>710</BeginOffset><EndOffset>777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>şehir uyanırdı</Text><BeginOffset>710</BeginOffset><EndOffset>724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rüzgâr dinerdi</Text><BeginOffset>726</BeginOffset><EndOffset>740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>741</BeginOffset><EndOffset>743</EndOffset></Span></Conn>
    <Arg1><Span><Text>şehir uyanırdı, rüzgâr dinerdi</Text><BeginOffset>710</BeginOffset><EndOffset>740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bu kez gaz santralini arardım</Text><BeginOffset>744</BeginOffset><EndOffset>777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>779</BeginOffset><EndOffset>783</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat üç civarında rüzgâr çiftliklerini arar ve türbinleri durdurmalarını isterdim. Herkes uyuduğu için o kadar elektriği koyacak yerimiz yoktu. Üstelik dursunlar diye onlara para ödüyorduk. Dört saat sonra şehir uyanırdı, rüzgâr dinerdi ve ben bu kez gaz santralini arardım</Text><BeginOffset>504</BeginOffset><EndOffset>777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece temiz enerjiyi çöpe atıyor, sabah kirlisini satın alıyorduk</Text><BeginOffset>784</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>gece temiz enerjiyi çöpe atıyor</Text><BeginOffset>784</BeginOffset><EndOffset>815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah kirlisini satın alıyorduk</Text><BeginOffset>817</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>gece temiz enerjiyi çöpe atıyor, sabah kirlisini satın alıyorduk</Text><BeginOffset>784</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bir keresinde yedi yaşındaki kızıma açıklamaya çalıştım</Text><BeginOffset>850</BeginOffset><EndOffset>910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunu bir keresinde yedi yaşındaki kızıma açıklamaya çalıştım</Text><BeginOffset>850</BeginOffset><EndOffset>910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni dikkatle dinledi ve patronumun bundan haberi olup olmadığını sordu</Text><BeginOffset>912</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>934</BeginOffset><EndOffset>936</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beni dikkatle dinledi</Text><BeginOffset>912</BeginOffset><EndOffset>933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>patronumun bundan haberi olup olmadığını sordu</Text><BeginOffset>937</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Beni dikkatle dinledi ve patronumun bundan haberi olup olmadığını sordu</Text><BeginOffset>912</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, hepiniz aynı şeyi düşünüyorsunuz: Neden pil kullanmıyorsunuz</Text><BeginOffset>998</BeginOffset><EndOffset>1065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>1039</BeginOffset><EndOffset>1044</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kullanıyoruz</Text><BeginOffset>1067</BeginOffset><EndOffset>1079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, hepiniz aynı şeyi düşünüyorsunuz: Neden pil kullanmıyorsunuz</Text><BeginOffset>998</BeginOffset><EndOffset>1065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kullanıyoruz</Text><BeginOffset>1067</BeginOffset><EndOffset>1079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Piller birkaç saat için harikadır</Text><BeginOffset>1081</BeginOffset><EndOffset>1114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1116</BeginOffset><EndOffset>1119</EndOffset></Span></Conn>
    <Arg1><Span><Text>Piller birkaç saat için harikadır</Text><BeginOffset>1081</BeginOffset><EndOffset>1114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim geldiğim yerde ocak ayında rüzgârın on gün boyunca kesildiği olur ve güneş o sıralarda zaten bir söylentiden ibarettir</Text><BeginOffset>1120</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1192</BeginOffset><EndOffset>1194</EndOffset></Span></Conn>
    <Arg1><Span><Text>benim geldiğim yerde ocak ayında rüzgârın on gün boyunca kesildiği olur</Text><BeginOffset>1120</BeginOffset><EndOffset>1191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güneş o sıralarda zaten bir söylentiden ibarettir</Text><BeginOffset>1195</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>benim geldiğim yerde ocak ayında rüzgârın on gün boyunca kesildiği olur ve güneş o sıralarda zaten bir söylentiden ibarettir</Text><BeginOffset>1120</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O on günü pillerle atlatmaya kalksak ülkeyi satmamız gerekirdi</Text><BeginOffset>1246</BeginOffset><EndOffset>1308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalksak</Text><BeginOffset>1275</BeginOffset><EndOffset>1282</EndOffset></Span></Conn>
    <Arg1><Span><Text>ülkeyi satmamız gerekirdi</Text><BeginOffset>1283</BeginOffset><EndOffset>1308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O on günü pillerle atlatmaya kalksak</Text><BeginOffset>1246</BeginOffset><EndOffset>1282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>O on günü pillerle atlatmaya kalksak ülkeyi satmamız gerekirdi</Text><BeginOffset>1246</BeginOffset><EndOffset>1308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun süre bunun bir çıkmaz sokak olduğuna inandım</Text><BeginOffset>1310</BeginOffset><EndOffset>1359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1361</BeginOffset><EndOffset>1366</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzun süre bunun bir çıkmaz sokak olduğuna inandım</Text><BeginOffset>1310</BeginOffset><EndOffset>1359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün kendi faturama baktım</Text><BeginOffset>1367</BeginOffset><EndOffset>1396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>bir gün kendi faturama baktım</Text><BeginOffset>1367</BeginOffset><EndOffset>1396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evimde kullandığım enerjinin dörtte üçü lambalara ya da bilgisayarlara gitmiyordu</Text><BeginOffset>1398</BeginOffset><EndOffset>1479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Evimde kullandığım enerjinin dörtte üçü lambalara ya da bilgisayarlara gitmiyordu</Text><BeginOffset>1398</BeginOffset><EndOffset>1479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Radyatörlere ve duşa gidiyordu</Text><BeginOffset>1481</BeginOffset><EndOffset>1511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1513</BeginOffset><EndOffset>1520</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evimde kullandığım enerjinin dörtte üçü lambalara ya da bilgisayarlara gitmiyordu. Radyatörlere ve duşa gidiyordu</Text><BeginOffset>1398</BeginOffset><EndOffset>1511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saklamamız gereken şey elektrik değildi</Text><BeginOffset>1521</BeginOffset><EndOffset>1560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>saklamamız gereken şey elektrik değildi</Text><BeginOffset>1521</BeginOffset><EndOffset>1560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıcaklıktı</Text><BeginOffset>1562</BeginOffset><EndOffset>1572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1574</BeginOffset><EndOffset>1576</EndOffset></Span></Conn>
    <Arg1><Span><Text>saklamamız gereken şey elektrik değildi. Sıcaklıktı</Text><BeginOffset>1521</BeginOffset><EndOffset>1572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıcaklığı saklamayı on binlerce yıldır biliyoruz</Text><BeginOffset>1577</BeginOffset><EndOffset>1625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>sıcaklığı saklamayı on binlerce yıldır biliyoruz</Text><BeginOffset>1577</BeginOffset><EndOffset>1625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyükannem yatmadan önce sobanın üzerindeki tuğlayı bir havluya sarıp yorganın altına koyardı</Text><BeginOffset>1627</BeginOffset><EndOffset>1720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>1647</BeginOffset><EndOffset>1651</EndOffset></Span></Conn>
    <Arg1><Span><Text>sobanın üzerindeki tuğlayı bir havluya sarıp yorganın altına koyardı</Text><BeginOffset>1652</BeginOffset><EndOffset>1720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yatmadan</Text><BeginOffset>1638</BeginOffset><EndOffset>1646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sarıp</Text><BeginOffset>1691</BeginOffset><EndOffset>1696</EndOffset></Span></Conn>
    <Arg1><Span><Text>yorganın altına koyardı</Text><BeginOffset>1697</BeginOffset><EndOffset>1720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sobanın üzerindeki tuğlayı bir havluya sarıp</Text><BeginOffset>1652</BeginOffset><EndOffset>1696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>sobanın üzerindeki tuğlayı bir havluya sarıp yorganın altına koyardı</Text><BeginOffset>1652</BeginOffset><EndOffset>1720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O tuğla sabaha kadar ılık kalırdı</Text><BeginOffset>1722</BeginOffset><EndOffset>1755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>O tuğla sabaha kadar ılık kalırdı</Text><BeginOffset>1722</BeginOffset><EndOffset>1755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne nadir bir metal içeriyordu ne de yazılım güncellemesi istiyordu</Text><BeginOffset>1757</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne</Text><BeginOffset>1757</BeginOffset><EndOffset>1759</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>1787</BeginOffset><EndOffset>1792</EndOffset></Span></Conn>
    <Arg1><Span><Text>nadir bir metal içeriyordu</Text><BeginOffset>1760</BeginOffset><EndOffset>1786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazılım güncellemesi istiyordu</Text><BeginOffset>1793</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="yalnız">
    <Conn/>
    <Arg1><Span><Text>O tuğla sabaha kadar ılık kalırdı. Ne nadir bir metal içeriyordu ne de yazılım güncellemesi istiyordu</Text><BeginOffset>1722</BeginOffset><EndOffset>1823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek kusuru küçük olmasıydı</Text><BeginOffset>1825</BeginOffset><EndOffset>1851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1853</BeginOffset><EndOffset>1856</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tek kusuru küçük olmasıydı</Text><BeginOffset>1825</BeginOffset><EndOffset>1851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fizik burada bize bir hediye veriyor</Text><BeginOffset>1857</BeginOffset><EndOffset>1893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>fizik burada bize bir hediye veriyor</Text><BeginOffset>1857</BeginOffset><EndOffset>1893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir cisim büyüdükçe hacmi yüzeyinden daha hızlı artar</Text><BeginOffset>1895</BeginOffset><EndOffset>1948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>büyüdükçe</Text><BeginOffset>1905</BeginOffset><EndOffset>1914</EndOffset></Span></Conn>
    <Arg1><Span><Text>hacmi yüzeyinden daha hızlı artar</Text><BeginOffset>1915</BeginOffset><EndOffset>1948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir cisim büyüdükçe</Text><BeginOffset>1895</BeginOffset><EndOffset>1914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>sebebi budur</Text><BeginOffset>2019</BeginOffset><EndOffset>2031</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir cisim büyüdükçe hacmi yüzeyinden daha hızlı artar</Text><BeginOffset>1895</BeginOffset><EndOffset>1948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fincandaki çayın on dakikada, göldeki suyun aylar içinde soğumasının sebebi budur</Text><BeginOffset>1950</BeginOffset><EndOffset>2031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>O zaman</Text><BeginOffset>2033</BeginOffset><EndOffset>2040</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir cisim büyüdükçe hacmi yüzeyinden daha hızlı artar. Fincandaki çayın on dakikada, göldeki suyun aylar içinde soğumasının sebebi budur</Text><BeginOffset>1895</BeginOffset><EndOffset>2031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yapmamız gereken şey belliydi: apartman büyüklüğünde bir tuğla</Text><BeginOffset>2041</BeginOffset><EndOffset>2103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>yapmamız gereken şey belliydi: apartman büyüklüğünde bir tuğla</Text><BeginOffset>2041</BeginOffset><EndOffset>2103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşimden ayrıldım ve iki arkadaşımla birlikte terk edilmiş bir tahıl silosu kiraladık</Text><BeginOffset>2105</BeginOffset><EndOffset>2189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2122</BeginOffset><EndOffset>2124</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşimden ayrıldım</Text><BeginOffset>2105</BeginOffset><EndOffset>2121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki arkadaşımla birlikte terk edilmiş bir tahıl silosu kiraladık</Text><BeginOffset>2125</BeginOffset><EndOffset>2189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>iki arkadaşımla birlikte terk edilmiş bir tahıl silosu kiraladık</Text><BeginOffset>2125</BeginOffset><EndOffset>2189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçini borularla döşedikten sonra dokuz yüz ton kumla doldurduk</Text><BeginOffset>2191</BeginOffset><EndOffset>2253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2218</BeginOffset><EndOffset>2223</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz yüz ton kumla doldurduk</Text><BeginOffset>2224</BeginOffset><EndOffset>2253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçini borularla döşedikten</Text><BeginOffset>2191</BeginOffset><EndOffset>2217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>dokuz yüz ton kumla doldurduk</Text><BeginOffset>2224</BeginOffset><EndOffset>2253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, inşaatçıların bile istemediği, bir taş ocağının kenarında yıllardır bekleyen türden bir kumdu</Text><BeginOffset>2255</BeginOffset><EndOffset>2352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, inşaatçıların bile istemediği, bir taş ocağının kenarında yıllardır bekleyen türden bir kumdu</Text><BeginOffset>2255</BeginOffset><EndOffset>2352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elektrik ucuzken dev bir saç kurutma makinesini çalıştırıyor ve kumu beş yüz dereceye çıkarıyoruz</Text><BeginOffset>2354</BeginOffset><EndOffset>2451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ucuzken</Text><BeginOffset>2363</BeginOffset><EndOffset>2370</EndOffset></Span></Conn>
    <Arg1><Span><Text>dev bir saç kurutma makinesini çalıştırıyor ve kumu beş yüz dereceye çıkarıyoruz</Text><BeginOffset>2371</BeginOffset><EndOffset>2451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elektrik ucuzken</Text><BeginOffset>2354</BeginOffset><EndOffset>2370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2415</BeginOffset><EndOffset>2417</EndOffset></Span></Conn>
    <Arg1><Span><Text>dev bir saç kurutma makinesini çalıştırıyor</Text><BeginOffset>2371</BeginOffset><EndOffset>2414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kumu beş yüz dereceye çıkarıyoruz</Text><BeginOffset>2418</BeginOffset><EndOffset>2451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>üşüdüğünde</Text><BeginOffset>2460</BeginOffset><EndOffset>2470</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı borulardan soğuk hava geçirerek ısıyı geri alıyoruz</Text><BeginOffset>2475</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasaba üşüdüğünde ise</Text><BeginOffset>2453</BeginOffset><EndOffset>2474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2471</BeginOffset><EndOffset>2474</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elektrik ucuzken dev bir saç kurutma makinesini çalıştırıyor ve kumu beş yüz dereceye çıkarıyoruz</Text><BeginOffset>2354</BeginOffset><EndOffset>2451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasaba üşüdüğünde</Text><BeginOffset>2453</BeginOffset><EndOffset>2470</EndOffset></Span><Span><Text>aynı borulardan soğuk hava geçirerek ısıyı geri alıyoruz</Text><BeginOffset>2475</BeginOffset><EndOffset>2531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>geçirerek</Text><BeginOffset>2502</BeginOffset><EndOffset>2511</EndOffset></Span></Conn>
    <Arg1><Span><Text>ısıyı geri alıyoruz</Text><BeginOffset>2512</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı borulardan soğuk hava geçirerek</Text><BeginOffset>2475</BeginOffset><EndOffset>2511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Elektrik ucuzken dev bir saç kurutma makinesini çalıştırıyor ve kumu beş yüz dereceye çıkarıyoruz. Kasaba üşüdüğünde ise aynı borulardan soğuk hava geçirerek ısıyı geri alıyoruz</Text><BeginOffset>2354</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi bu</Text><BeginOffset>2533</BeginOffset><EndOffset>2541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hepsi bu</Text><BeginOffset>2533</BeginOffset><EndOffset>2541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatırımcılar sürekli gizli teknolojimizin ne olduğunu soruyordu</Text><BeginOffset>2543</BeginOffset><EndOffset>2606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="biz de">
    <Conn/>
    <Arg1><Span><Text>Yatırımcılar sürekli gizli teknolojimizin ne olduğunu soruyordu</Text><BeginOffset>2543</BeginOffset><EndOffset>2606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kum," diyorduk</Text><BeginOffset>2609</BeginOffset><EndOffset>2623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Kum," diyorduk</Text><BeginOffset>2609</BeginOffset><EndOffset>2623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha aramıyorlardı</Text><BeginOffset>2625</BeginOffset><EndOffset>2647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir daha aramıyorlardı</Text><BeginOffset>2625</BeginOffset><EndOffset>2647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elbette her şey yolunda gitmedi</Text><BeginOffset>2662</BeginOffset><EndOffset>2693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Elbette her şey yolunda gitmedi</Text><BeginOffset>2662</BeginOffset><EndOffset>2693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kış, kumun ısınınca genleştiğini hesaba katmıştık, fakat soğurken aşağı çöktüğünü unutmuştuk</Text><BeginOffset>2695</BeginOffset><EndOffset>2791</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ısınınca</Text><BeginOffset>2710</BeginOffset><EndOffset>2718</EndOffset></Span></Conn>
    <Arg1><Span><Text>genleştiğini hesaba katmıştık</Text><BeginOffset>2719</BeginOffset><EndOffset>2748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ısınınca</Text><BeginOffset>2710</BeginOffset><EndOffset>2718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2750</BeginOffset><EndOffset>2755</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk kış, kumun ısınınca genleştiğini hesaba katmıştık</Text><BeginOffset>2695</BeginOffset><EndOffset>2748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soğurken aşağı çöktüğünü unutmuştuk</Text><BeginOffset>2756</BeginOffset><EndOffset>2791</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>soğurken</Text><BeginOffset>2756</BeginOffset><EndOffset>2764</EndOffset></Span></Conn>
    <Arg1><Span><Text>aşağı çöktüğünü unutmuştuk</Text><BeginOffset>2765</BeginOffset><EndOffset>2791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soğurken</Text><BeginOffset>2756</BeginOffset><EndOffset>2764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>soğurken aşağı çöktüğünü unutmuştuk</Text><BeginOffset>2756</BeginOffset><EndOffset>2791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her döngüde biraz daha sıkışıyor ve duvarları dışarı doğru itiyordu</Text><BeginOffset>2793</BeginOffset><EndOffset>2860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2826</BeginOffset><EndOffset>2828</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her döngüde biraz daha sıkışıyor</Text><BeginOffset>2793</BeginOffset><EndOffset>2825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvarları dışarı doğru itiyordu</Text><BeginOffset>2829</BeginOffset><EndOffset>2860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Her döngüde biraz daha sıkışıyor ve duvarları dışarı doğru itiyordu</Text><BeginOffset>2793</BeginOffset><EndOffset>2860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şubata geldiğimizde silonun belirgin bir göbeği vardı</Text><BeginOffset>2862</BeginOffset><EndOffset>2915</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğimizde</Text><BeginOffset>2869</BeginOffset><EndOffset>2881</EndOffset></Span></Conn>
    <Arg1><Span><Text>silonun belirgin bir göbeği vardı</Text><BeginOffset>2882</BeginOffset><EndOffset>2915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şubata geldiğimizde</Text><BeginOffset>2862</BeginOffset><EndOffset>2881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>silonun belirgin bir göbeği vardı</Text><BeginOffset>2882</BeginOffset><EndOffset>2915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabalılar ona belediye başkanının adını taktı</Text><BeginOffset>2917</BeginOffset><EndOffset>2964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Şubata geldiğimizde silonun belirgin bir göbeği vardı. Kasabalılar ona belediye başkanının adını taktı</Text><BeginOffset>2862</BeginOffset><EndOffset>2964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün kumu küreklerle boşaltmak zorunda kaldık, hem de soğumasını yedi hafta bekledikten sonra</Text><BeginOffset>2966</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>3014</BeginOffset><EndOffset>3020</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün kumu küreklerle boşaltmak zorunda kaldık</Text><BeginOffset>2966</BeginOffset><EndOffset>3012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soğumasını yedi hafta bekledikten sonra</Text><BeginOffset>3021</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3055</BeginOffset><EndOffset>3060</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün kumu küreklerle boşaltmak zorunda kaldık</Text><BeginOffset>2966</BeginOffset><EndOffset>3012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soğumasını yedi hafta bekledikten</Text><BeginOffset>3021</BeginOffset><EndOffset>3054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bütün kumu küreklerle boşaltmak zorunda kaldık, hem de soğumasını yedi hafta bekledikten sonra</Text><BeginOffset>2966</BeginOffset><EndOffset>3060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bahar vazgeçmeye çok yaklaştım</Text><BeginOffset>3062</BeginOffset><EndOffset>3094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>O bahar vazgeçmeye çok yaklaştım</Text><BeginOffset>3062</BeginOffset><EndOffset>3094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devam ettiysem bunun tek nedeni, kızıma durumu açıklamak istemememdi</Text><BeginOffset>3096</BeginOffset><EndOffset>3164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>bunun tek nedeni</Text><BeginOffset>3111</BeginOffset><EndOffset>3127</EndOffset></Span></Conn>
    <Arg1><Span><Text>Devam ettiysem</Text><BeginOffset>3096</BeginOffset><EndOffset>3110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kızıma durumu açıklamak istemememdi</Text><BeginOffset>3129</BeginOffset><EndOffset>3164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Devam ettiysem bunun tek nedeni, kızıma durumu açıklamak istemememdi</Text><BeginOffset>3096</BeginOffset><EndOffset>3164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci silo üç kıştır çalışıyor</Text><BeginOffset>3166</BeginOffset><EndOffset>3197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkinci silo üç kıştır çalışıyor</Text><BeginOffset>3166</BeginOffset><EndOffset>3197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir okulu, bir yüzme havuzunu ve dört yüz evi ısıtıyor</Text><BeginOffset>3199</BeginOffset><EndOffset>3253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>3255</BeginOffset><EndOffset>3264</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir okulu, bir yüzme havuzunu ve dört yüz evi ısıtıyor</Text><BeginOffset>3199</BeginOffset><EndOffset>3253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasabanın yaktığı gaz yüzde yetmiş azaldı</Text><BeginOffset>3265</BeginOffset><EndOffset>3306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gerçi</Text><BeginOffset>3308</BeginOffset><EndOffset>3313</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkinci silo üç kıştır çalışıyor. Bir okulu, bir yüzme havuzunu ve dört yüz evi ısıtıyor. Bu sayede kasabanın yaktığı gaz yüzde yetmiş azaldı</Text><BeginOffset>3166</BeginOffset><EndOffset>3306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu her yere uyan bir çözüm değil</Text><BeginOffset>3314</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bu her yere uyan bir çözüm değil</Text><BeginOffset>3314</BeginOffset><EndOffset>3346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokaklarınızın altında sıcak su boruları olması lazım, yoksa ısıyı evlere ulaştıramazsınız</Text><BeginOffset>3348</BeginOffset><EndOffset>3438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>3403</BeginOffset><EndOffset>3408</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sokaklarınızın altında sıcak su boruları olması lazım</Text><BeginOffset>3348</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ısıyı evlere ulaştıramazsınız</Text><BeginOffset>3409</BeginOffset><EndOffset>3438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3450</BeginOffset><EndOffset>3452</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sokaklarınızın altında sıcak su boruları olması lazım, yoksa ısıyı evlere ulaştıramazsınız</Text><BeginOffset>3348</BeginOffset><EndOffset>3438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arabanızı</Text><BeginOffset>3440</BeginOffset><EndOffset>3449</EndOffset></Span><Span><Text>kumla süremezsiniz</Text><BeginOffset>3453</BeginOffset><EndOffset>3471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3473</BeginOffset><EndOffset>3476</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu her yere uyan bir çözüm değil. Sokaklarınızın altında sıcak su boruları olması lazım, yoksa ısıyı evlere ulaştıramazsınız. Arabanızı da kumla süremezsiniz</Text><BeginOffset>3314</BeginOffset><EndOffset>3471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bence buradaki ders kumdan daha büyük</Text><BeginOffset>3477</BeginOffset><EndOffset>3514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bence buradaki ders kumdan daha büyük</Text><BeginOffset>3477</BeginOffset><EndOffset>3514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir mucize beklemekle o kadar meşgulüz ki elimizin altındaki sıkıcı cevapları görmüyoruz</Text><BeginOffset>3516</BeginOffset><EndOffset>3604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>3538</BeginOffset><EndOffset>3545</EndOffset></Span><Span><Text>ki</Text><BeginOffset>3555</BeginOffset><EndOffset>3557</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir mucize beklemekle</Text><BeginOffset>3516</BeginOffset><EndOffset>3537</EndOffset></Span><Span><Text>meşgulüz</Text><BeginOffset>3546</BeginOffset><EndOffset>3554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elimizin altındaki sıkıcı cevapları görmüyoruz</Text><BeginOffset>3558</BeginOffset><EndOffset>3604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>3606</BeginOffset><EndOffset>3610</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir mucize beklemekle o kadar meşgulüz ki elimizin altındaki sıkıcı cevapları görmüyoruz</Text><BeginOffset>3516</BeginOffset><EndOffset>3604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıkıcı şeyler ucuzdur ve onları yarın sabah inşa etmeye başlayabilirsiniz</Text><BeginOffset>3611</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3633</BeginOffset><EndOffset>3635</EndOffset></Span></Conn>
    <Arg1><Span><Text>sıkıcı şeyler ucuzdur</Text><BeginOffset>3611</BeginOffset><EndOffset>3632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları yarın sabah inşa etmeye başlayabilirsiniz</Text><BeginOffset>3636</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>sıkıcı şeyler ucuzdur ve onları yarın sabah inşa etmeye başlayabilirsiniz</Text><BeginOffset>3611</BeginOffset><EndOffset>3684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kasımda, büyük bir fırtınanın ortasında, gece üçte telefonum çaldı</Text><BeginOffset>3686</BeginOffset><EndOffset>3758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geçen kasımda, büyük bir fırtınanın ortasında, gece üçte telefonum çaldı</Text><BeginOffset>3686</BeginOffset><EndOffset>3758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski masamda oturan genç kadın arıyordu</Text><BeginOffset>3760</BeginOffset><EndOffset>3799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eski masamda oturan genç kadın arıyordu</Text><BeginOffset>3760</BeginOffset><EndOffset>3799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimde çok fazla rüzgâr var," dedi</Text><BeginOffset>3802</BeginOffset><EndOffset>3836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Elimde çok fazla rüzgâr var," dedi</Text><BeginOffset>3802</BeginOffset><EndOffset>3836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz alır mısınız</Text><BeginOffset>3839</BeginOffset><EndOffset>3857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>3860</BeginOffset><EndOffset>3864</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elimde çok fazla rüzgâr var," dedi. "Biraz alır mısınız</Text><BeginOffset>3802</BeginOffset><EndOffset>3857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, on iki yıl boyunca yapmayı hayal ettiğim konuşmaydı</Text><BeginOffset>3865</BeginOffset><EndOffset>3920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İşte bu, on iki yıl boyunca yapmayı hayal ettiğim konuşmaydı</Text><BeginOffset>3860</BeginOffset><EndOffset>3920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsini gönder, dedim</Text><BeginOffset>3922</BeginOffset><EndOffset>3943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hepsini gönder, dedim</Text><BeginOffset>3922</BeginOffset><EndOffset>3943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3945</BeginOffset><EndOffset>3956</EndOffset></Span></Arg2>
  </Relation>
</Document>
