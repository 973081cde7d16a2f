<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>daha doğrusu</Text><BeginOffset>53</BeginOffset><EndOffset>65</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dört yıl profesyonel futbol oynadım</Text><BeginOffset>13</BeginOffset><EndOffset>51</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on dört yıl profesyonel olarak oturdum</Text><BeginOffset>66</BeginOffset><EndOffset>104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>daha doğrusu on dört yıl profesyonel olarak oturdum</Text><BeginOffset>53</BeginOffset><EndOffset>104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Federasyonun kayıtlarına göre dört ayrı kulüpte üç yüz doksan bir maçın kadrosuna girmişim. Bunların yalnızca on yedisinde sahaya çıktım</Text><BeginOffset>106</BeginOffset><EndOffset>242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Federasyonun kayıtlarına göre dört ayrı kulüpte üç yüz doksan bir maçın kadrosuna girmişim</Text><BeginOffset>106</BeginOffset><EndOffset>196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların yalnızca on yedisinde sahaya çıktım</Text><BeginOffset>198</BeginOffset><EndOffset>242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunların yalnızca on yedisinde sahaya çıktım</Text><BeginOffset>198</BeginOffset><EndOffset>242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedek kalecilik öteki yedekliklere benzemez</Text><BeginOffset>244</BeginOffset><EndOffset>287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yedek kalecilik öteki yedekliklere benzemez</Text><BeginOffset>244</BeginOffset><EndOffset>287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedek bir santrfor son yirmi dakikada oyuna gireceğini umabilirken sizin oynamanız için en yakın arkadaşınızın başına bir felaket gelmesi gerekir</Text><BeginOffset>289</BeginOffset><EndOffset>434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>umabilirken</Text><BeginOffset>344</BeginOffset><EndOffset>355</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizin oynamanız için en yakın arkadaşınızın başına bir felaket gelmesi gerekir</Text><BeginOffset>356</BeginOffset><EndOffset>434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedek bir santrfor son yirmi dakikada oyuna gireceğini umabilirken</Text><BeginOffset>289</BeginOffset><EndOffset>355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>372</BeginOffset><EndOffset>376</EndOffset></Span></Conn>
    <Arg1><Span><Text>en yakın arkadaşınızın başına bir felaket gelmesi gerekir</Text><BeginOffset>377</BeginOffset><EndOffset>434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizin oynamanız</Text><BeginOffset>356</BeginOffset><EndOffset>371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>436</BeginOffset><EndOffset>443</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizin oynamanız için en yakın arkadaşınızın başına bir felaket gelmesi gerekir</Text><BeginOffset>356</BeginOffset><EndOffset>434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o arkadaşla deplasmanlarda aynı odada yatarsınız</Text><BeginOffset>444</BeginOffset><EndOffset>492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>sizin oynamanız için en yakın arkadaşınızın başına bir felaket gelmesi gerekir. Üstelik o arkadaşla deplasmanlarda aynı odada yatarsınız</Text><BeginOffset>356</BeginOffset><EndOffset>492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam banyoda ayağı kayar gibi olunca içinizden geçen şeyden utanırsınız</Text><BeginOffset>494</BeginOffset><EndOffset>565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olunca</Text><BeginOffset>524</BeginOffset><EndOffset>530</EndOffset></Span></Conn>
    <Arg1><Span><Text>içinizden geçen şeyden utanırsınız</Text><BeginOffset>531</BeginOffset><EndOffset>565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam banyoda ayağı kayar gibi olunca</Text><BeginOffset>494</BeginOffset><EndOffset>530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adam banyoda ayağı kayar gibi olunca içinizden geçen şeyden utanırsınız</Text><BeginOffset>494</BeginOffset><EndOffset>565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim önümdeki adam, dokuz sezon boyunca, Ayı Muzaffer'di</Text><BeginOffset>567</BeginOffset><EndOffset>624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim önümdeki adam, dokuz sezon boyunca, Ayı Muzaffer'di</Text><BeginOffset>567</BeginOffset><EndOffset>624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir doksan iki boyunda, elleri fırıncı küreği kadar, günde iki paket sigara içen bir Trakyalıydı</Text><BeginOffset>626</BeginOffset><EndOffset>722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir doksan iki boyunda, elleri fırıncı küreği kadar, günde iki paket sigara içen bir Trakyalıydı</Text><BeginOffset>626</BeginOffset><EndOffset>722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne sakatlanır ne de ceza alırdı</Text><BeginOffset>724</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne</Text><BeginOffset>724</BeginOffset><EndOffset>726</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>738</BeginOffset><EndOffset>743</EndOffset></Span></Conn>
    <Arg1><Span><Text>sakatlanır</Text><BeginOffset>727</BeginOffset><EndOffset>737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ceza alırdı</Text><BeginOffset>744</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Bir kez</Text><BeginOffset>757</BeginOffset><EndOffset>764</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne sakatlanır ne de ceza alırdı</Text><BeginOffset>724</BeginOffset><EndOffset>755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırık parmağını yanındakine bantlayıp bütün bir devreyi öyle oynamıştı</Text><BeginOffset>765</BeginOffset><EndOffset>835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bantlayıp</Text><BeginOffset>793</BeginOffset><EndOffset>802</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün bir devreyi öyle oynamıştı</Text><BeginOffset>803</BeginOffset><EndOffset>835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kez kırık parmağını yanındakine bantlayıp</Text><BeginOffset>757</BeginOffset><EndOffset>802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Keza</Text><BeginOffset>837</BeginOffset><EndOffset>841</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kez kırık parmağını yanındakine bantlayıp bütün bir devreyi öyle oynamıştı</Text><BeginOffset>757</BeginOffset><EndOffset>835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk derece ateşle çıktığı bir kupa maçında iki penaltı kurtarmıştı</Text><BeginOffset>842</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Ne sakatlanır ne de ceza alırdı. Bir kez kırık parmağını yanındakine bantlayıp bütün bir devreyi öyle oynamıştı. Keza kırk derece ateşle çıktığı bir kupa maçında iki penaltı kurtarmıştı</Text><BeginOffset>724</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ondan kurtulmak için başka bir şehre transfer oldum</Text><BeginOffset>911</BeginOffset><EndOffset>962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>927</BeginOffset><EndOffset>931</EndOffset></Span></Conn>
    <Arg1><Span><Text>başka bir şehre transfer oldum</Text><BeginOffset>932</BeginOffset><EndOffset>962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ondan kurtulmak</Text><BeginOffset>911</BeginOffset><EndOffset>926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ondan kurtulmak için başka bir şehre transfer oldum</Text><BeginOffset>911</BeginOffset><EndOffset>962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi yaz yeni kulübüm kaleyi sağlama almak amacıyla tecrübeli bir isimle anlaştı</Text><BeginOffset>964</BeginOffset><EndOffset>1046</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>1009</BeginOffset><EndOffset>1017</EndOffset></Span></Conn>
    <Arg1><Span><Text>tecrübeli bir isimle anlaştı</Text><BeginOffset>1018</BeginOffset><EndOffset>1046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaleyi sağlama almak</Text><BeginOffset>988</BeginOffset><EndOffset>1008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>tecrübeli bir isimle anlaştı</Text><BeginOffset>1018</BeginOffset><EndOffset>1046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tesislerin kapısında bavuluyla onu görünce gülmekten başka çare bulamadım</Text><BeginOffset>1048</BeginOffset><EndOffset>1121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>1083</BeginOffset><EndOffset>1090</EndOffset></Span></Conn>
    <Arg1><Span><Text>gülmekten başka çare bulamadım</Text><BeginOffset>1091</BeginOffset><EndOffset>1121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tesislerin kapısında bavuluyla onu görünce</Text><BeginOffset>1048</BeginOffset><EndOffset>1090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>başka</Text><BeginOffset>1101</BeginOffset><EndOffset>1106</EndOffset></Span></Conn>
    <Arg1><Span><Text>çare bulamadım</Text><BeginOffset>1107</BeginOffset><EndOffset>1121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gülmekten</Text><BeginOffset>1091</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tesislerin kapısında bavuluyla onu görünce gülmekten başka çare bulamadım</Text><BeginOffset>1048</BeginOffset><EndOffset>1121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yılların ikinci ligini bugünkü çocuklar hayal bile edemez</Text><BeginOffset>1123</BeginOffset><EndOffset>1182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>O yılların ikinci ligini bugünkü çocuklar hayal bile edemez</Text><BeginOffset>1123</BeginOffset><EndOffset>1182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sahalar kışın balçık, yazın zımpara gibiydi. Deplasmana kaloriferi bozuk otobüslerle on sekiz saatte gidilirdi. Primler kulüp başkanının o sıradaki işine göre kömür, ayçiçek yağı veya buzdolabı olarak ödenirdi</Text><BeginOffset>1184</BeginOffset><EndOffset>1393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Sahalar kışın balçık, yazın zımpara gibiydi</Text><BeginOffset>1184</BeginOffset><EndOffset>1227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deplasmana kaloriferi bozuk otobüslerle on sekiz saatte gidilirdi</Text><BeginOffset>1229</BeginOffset><EndOffset>1294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Deplasmana kaloriferi bozuk otobüslerle on sekiz saatte gidilirdi</Text><BeginOffset>1229</BeginOffset><EndOffset>1294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Primler kulüp başkanının o sıradaki işine göre kömür, ayçiçek yağı veya buzdolabı olarak ödenirdi</Text><BeginOffset>1296</BeginOffset><EndOffset>1393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Primler kulüp başkanının o sıradaki işine göre kömür, ayçiçek yağı veya buzdolabı olarak ödenirdi</Text><BeginOffset>1296</BeginOffset><EndOffset>1393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evimdeki eşyanın yarısını, hiç oynamadığım maçların galibiyetlerine borçluyum</Text><BeginOffset>1395</BeginOffset><EndOffset>1472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Evimdeki eşyanın yarısını, hiç oynamadığım maçların galibiyetlerine borçluyum</Text><BeginOffset>1395</BeginOffset><EndOffset>1472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulübede insanın vakti bol oluyor</Text><BeginOffset>1474</BeginOffset><EndOffset>1507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kulübede insanın vakti bol oluyor</Text><BeginOffset>1474</BeginOffset><EndOffset>1507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıllar bu vakti kendime acıyarak geçirdim</Text><BeginOffset>1509</BeginOffset><EndOffset>1554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>acıyarak</Text><BeginOffset>1537</BeginOffset><EndOffset>1545</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>1546</BeginOffset><EndOffset>1554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıllar bu vakti kendime acıyarak</Text><BeginOffset>1509</BeginOffset><EndOffset>1545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonraları</Text><BeginOffset>1556</BeginOffset><EndOffset>1565</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıllar bu vakti kendime acıyarak geçirdim</Text><BeginOffset>1509</BeginOffset><EndOffset>1554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sırf can sıkıntısından, rakip oyuncuları incelemeye başladım</Text><BeginOffset>1567</BeginOffset><EndOffset>1627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonraları, sırf can sıkıntısından, rakip oyuncuları incelemeye başladım</Text><BeginOffset>1556</BeginOffset><EndOffset>1627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O devirde ikinci lig maçlarını çeken bir kamera yoktu, dolayısıyla kimse kimsenin huyunu bilmezdi</Text><BeginOffset>1629</BeginOffset><EndOffset>1726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>1684</BeginOffset><EndOffset>1695</EndOffset></Span></Conn>
    <Arg1><Span><Text>O devirde ikinci lig maçlarını çeken bir kamera yoktu</Text><BeginOffset>1629</BeginOffset><EndOffset>1682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse kimsenin huyunu bilmezdi</Text><BeginOffset>1696</BeginOffset><EndOffset>1726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>dolayısıyla kimse kimsenin huyunu bilmezdi</Text><BeginOffset>1684</BeginOffset><EndOffset>1726</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben eşofmanımın cebinde bir bakkal defteri taşır ve gördüğüm her penaltıyı, her frikiği oraya işlerdim</Text><BeginOffset>1728</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1777</BeginOffset><EndOffset>1779</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben eşofmanımın cebinde bir bakkal defteri taşır</Text><BeginOffset>1728</BeginOffset><EndOffset>1776</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gördüğüm her penaltıyı, her frikiği oraya işlerdim</Text><BeginOffset>1780</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Ben eşofmanımın cebinde bir bakkal defteri taşır ve gördüğüm her penaltıyı, her frikiği oraya işlerdim</Text><BeginOffset>1728</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zamanla şaşırtıcı şeyler fark ettim</Text><BeginOffset>1832</BeginOffset><EndOffset>1867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>1869</BeginOffset><EndOffset>1876</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zamanla şaşırtıcı şeyler fark ettim</Text><BeginOffset>1832</BeginOffset><EndOffset>1867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>topu noktaya iki eliyle yerleştirenler çoğunlukla köşeye plase vuruyordu. Tek eliyle bırakanlar ise abanıyordu</Text><BeginOffset>1877</BeginOffset><EndOffset>1987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1973</BeginOffset><EndOffset>1976</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin topu noktaya iki eliyle yerleştirenler çoğunlukla köşeye plase vuruyordu</Text><BeginOffset>1869</BeginOffset><EndOffset>1949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek eliyle bırakanlar</Text><BeginOffset>1951</BeginOffset><EndOffset>1972</EndOffset></Span><Span><Text>abanıyordu</Text><BeginOffset>1977</BeginOffset><EndOffset>1987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Örneğin topu noktaya iki eliyle yerleştirenler çoğunlukla köşeye plase vuruyordu. Tek eliyle bırakanlar ise abanıyordu</Text><BeginOffset>1869</BeginOffset><EndOffset>1987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Takımı mağlup iken hemen herkes en güvendiği köşeyi seçiyordu</Text><BeginOffset>1989</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>2003</BeginOffset><EndOffset>2007</EndOffset></Span></Conn>
    <Arg1><Span><Text>hemen herkes en güvendiği köşeyi seçiyordu</Text><BeginOffset>2008</BeginOffset><EndOffset>2050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Takımı mağlup</Text><BeginOffset>1989</BeginOffset><EndOffset>2002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Ben eşofmanımın cebinde bir bakkal defteri taşır ve gördüğüm her penaltıyı, her frikiği oraya işlerdim. Zamanla şaşırtıcı şeyler fark ettim. Örneğin topu noktaya iki eliyle yerleştirenler çoğunlukla köşeye plase vuruyordu. Tek eliyle bırakanlar ise abanıyordu. Takımı mağlup iken hemen herkes en güvendiği köşeyi seçiyordu</Text><BeginOffset>1728</BeginOffset><EndOffset>2050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yılda yedi defter doldu</Text><BeginOffset>2052</BeginOffset><EndOffset>2079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beş yılda yedi defter doldu</Text><BeginOffset>2052</BeginOffset><EndOffset>2079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları kimseye göstermiyordum</Text><BeginOffset>2081</BeginOffset><EndOffset>2111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunları kimseye göstermiyordum</Text><BeginOffset>2081</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günün birinde sıra bana gelirse hepsini kendim kullanacaktım</Text><BeginOffset>2113</BeginOffset><EndOffset>2173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gelirse</Text><BeginOffset>2137</BeginOffset><EndOffset>2144</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepsini kendim kullanacaktım</Text><BeginOffset>2145</BeginOffset><EndOffset>2173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günün birinde sıra bana gelirse</Text><BeginOffset>2113</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Günün birinde sıra bana gelirse hepsini kendim kullanacaktım</Text><BeginOffset>2113</BeginOffset><EndOffset>2173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün, 1987 mayısında, kümede kalma maçında geldi sayılır</Text><BeginOffset>2175</BeginOffset><EndOffset>2232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O gün, 1987 mayısında, kümede kalma maçında geldi sayılır</Text><BeginOffset>2175</BeginOffset><EndOffset>2232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son dakikaya bir sıfır önde girmiştik ki hakem aleyhimize penaltı verdi</Text><BeginOffset>2234</BeginOffset><EndOffset>2305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>2272</BeginOffset><EndOffset>2274</EndOffset></Span></Conn>
    <Arg1><Span><Text>Son dakikaya bir sıfır önde girmiştik</Text><BeginOffset>2234</BeginOffset><EndOffset>2271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hakem aleyhimize penaltı verdi</Text><BeginOffset>2275</BeginOffset><EndOffset>2305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>hakem aleyhimize penaltı verdi</Text><BeginOffset>2275</BeginOffset><EndOffset>2305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muzaffer pozisyonda kaşını yarmıştı ve kandan önünü göremiyordu</Text><BeginOffset>2307</BeginOffset><EndOffset>2370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2343</BeginOffset><EndOffset>2345</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muzaffer pozisyonda kaşını yarmıştı</Text><BeginOffset>2307</BeginOffset><EndOffset>2342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kandan önünü göremiyordu</Text><BeginOffset>2346</BeginOffset><EndOffset>2370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Muzaffer pozisyonda kaşını yarmıştı</Text><BeginOffset>2307</BeginOffset><EndOffset>2342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kandan önünü göremiyordu</Text><BeginOffset>2343</BeginOffset><EndOffset>2370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Muzaffer pozisyonda kaşını yarmıştı ve kandan önünü göremiyordu</Text><BeginOffset>2307</BeginOffset><EndOffset>2370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hoca bana dönüp soyunmamı söyledi</Text><BeginOffset>2372</BeginOffset><EndOffset>2405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>2382</BeginOffset><EndOffset>2387</EndOffset></Span></Conn>
    <Arg1><Span><Text>soyunmamı söyledi</Text><BeginOffset>2388</BeginOffset><EndOffset>2405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana dönüp</Text><BeginOffset>2377</BeginOffset><EndOffset>2387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hoca bana dönüp soyunmamı söyledi</Text><BeginOffset>2372</BeginOffset><EndOffset>2405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Topun başına geçen adamı dördüncü defterden tanıyordum</Text><BeginOffset>2407</BeginOffset><EndOffset>2461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Topun başına geçen adamı dördüncü defterden tanıyordum</Text><BeginOffset>2407</BeginOffset><EndOffset>2461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı penaltısını seyretmiştim, altısını da kalecinin soluna, yerden atmıştı</Text><BeginOffset>2463</BeginOffset><EndOffset>2538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Altı penaltısını seyretmiştim</Text><BeginOffset>2463</BeginOffset><EndOffset>2492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altısını da kalecinin soluna, yerden atmıştı</Text><BeginOffset>2494</BeginOffset><EndOffset>2538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2540</BeginOffset><EndOffset>2544</EndOffset></Span></Conn>
    <Arg1><Span><Text>Topun başına geçen adamı dördüncü defterden tanıyordum. Altı penaltısını seyretmiştim, altısını da kalecinin soluna, yerden atmıştı</Text><BeginOffset>2407</BeginOffset><EndOffset>2538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımın fırsatı, kurdelesiyle birlikte önüme konmuştu</Text><BeginOffset>2545</BeginOffset><EndOffset>2600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani hayatımın fırsatı, kurdelesiyle birlikte önüme konmuştu</Text><BeginOffset>2540</BeginOffset><EndOffset>2600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenlerimi takarken masörün sardığı Muzaffer'le göz göze geldik</Text><BeginOffset>2602</BeginOffset><EndOffset>2668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>takarken</Text><BeginOffset>2616</BeginOffset><EndOffset>2624</EndOffset></Span></Conn>
    <Arg1><Span><Text>masörün sardığı Muzaffer'le göz göze geldik</Text><BeginOffset>2625</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenlerimi takarken</Text><BeginOffset>2602</BeginOffset><EndOffset>2624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>masörün sardığı Muzaffer'le göz göze geldik</Text><BeginOffset>2625</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz yedi yaşındaydı ve bunun son maçı olduğunu bir tek ben biliyordum</Text><BeginOffset>2670</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2691</BeginOffset><EndOffset>2693</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz yedi yaşındaydı</Text><BeginOffset>2670</BeginOffset><EndOffset>2690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun son maçı olduğunu bir tek ben biliyordum</Text><BeginOffset>2694</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Otuz yedi yaşındaydı ve bunun son maçı olduğunu bir tek ben biliyordum</Text><BeginOffset>2670</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Penaltıya kendisi sebep olmuştu</Text><BeginOffset>2742</BeginOffset><EndOffset>2773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>ve bunun son maçı olduğunu bir tek ben biliyordum. Penaltıya kendisi sebep olmuştu</Text><BeginOffset>2691</BeginOffset><EndOffset>2773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O halde sahadan çıkarsa yirmi yıllık kaleciliğinden geriye yalnız bu kalacaktı</Text><BeginOffset>2775</BeginOffset><EndOffset>2853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çıkarsa</Text><BeginOffset>2791</BeginOffset><EndOffset>2798</EndOffset></Span></Conn>
    <Arg1><Span><Text>yirmi yıllık kaleciliğinden geriye yalnız bu kalacaktı</Text><BeginOffset>2799</BeginOffset><EndOffset>2853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O halde sahadan çıkarsa</Text><BeginOffset>2775</BeginOffset><EndOffset>2798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O halde sahadan çıkarsa yirmi yıllık kaleciliğinden geriye yalnız bu kalacaktı</Text><BeginOffset>2775</BeginOffset><EndOffset>2853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden öyle yaptım</Text><BeginOffset>2855</BeginOffset><EndOffset>2872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>2855</BeginOffset><EndOffset>2860</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz küsur yıldır düşünüyorum, galiba dokuz sene aynı odada horultusunu dinlediğim adamı sevmiş bulunuyordum</Text><BeginOffset>2874</BeginOffset><EndOffset>2982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden öyle yaptım</Text><BeginOffset>2855</BeginOffset><EndOffset>2872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Otuz küsur yıldır düşünüyorum, galiba dokuz sene aynı odada horultusunu dinlediğim adamı sevmiş bulunuyordum</Text><BeginOffset>2874</BeginOffset><EndOffset>2982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hocaya adalemin çektiğini söyledim</Text><BeginOffset>2984</BeginOffset><EndOffset>3018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>3020</BeginOffset><EndOffset>3028</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hocaya adalemin çektiğini söyledim</Text><BeginOffset>2984</BeginOffset><EndOffset>3018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su verme bahanesiyle kalenin yanına gittim ve sargının altındaki kulağına "Sol, yerden," dedim</Text><BeginOffset>3029</BeginOffset><EndOffset>3123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3072</BeginOffset><EndOffset>3074</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ardından su verme bahanesiyle kalenin yanına gittim</Text><BeginOffset>3020</BeginOffset><EndOffset>3071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sargının altındaki kulağına "Sol, yerden," dedim</Text><BeginOffset>3075</BeginOffset><EndOffset>3123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve sargının altındaki kulağına "Sol, yerden," dedim</Text><BeginOffset>3072</BeginOffset><EndOffset>3123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam sağa attı</Text><BeginOffset>3125</BeginOffset><EndOffset>3139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>3141</BeginOffset><EndOffset>3150</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam sağa attı</Text><BeginOffset>3125</BeginOffset><EndOffset>3139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muzaffer de sağa uçmuştu</Text><BeginOffset>3151</BeginOffset><EndOffset>3175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Ne var ki Muzaffer de sağa uçmuştu</Text><BeginOffset>3141</BeginOffset><EndOffset>3175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Topu göğsüne bastırdığı anda bütün şehir sahaya indi</Text><BeginOffset>3177</BeginOffset><EndOffset>3229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anda</Text><BeginOffset>3201</BeginOffset><EndOffset>3205</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün şehir sahaya indi</Text><BeginOffset>3206</BeginOffset><EndOffset>3229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Topu göğsüne bastırdığı</Text><BeginOffset>3177</BeginOffset><EndOffset>3200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Topu göğsüne bastırdığı anda bütün şehir sahaya indi</Text><BeginOffset>3177</BeginOffset><EndOffset>3229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soyunma odasında, omuzlardan indirildikten sonra yanıma oturdu ve beni dinlemesine rağmen sağını solunu oldum olası karıştırdığını itiraf etti</Text><BeginOffset>3231</BeginOffset><EndOffset>3373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3274</BeginOffset><EndOffset>3279</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanıma oturdu</Text><BeginOffset>3280</BeginOffset><EndOffset>3293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soyunma odasında, omuzlardan indirildikten</Text><BeginOffset>3231</BeginOffset><EndOffset>3273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3294</BeginOffset><EndOffset>3296</EndOffset></Span></Conn>
    <Arg1><Span><Text>Soyunma odasında, omuzlardan indirildikten sonra yanıma oturdu</Text><BeginOffset>3231</BeginOffset><EndOffset>3293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni dinlemesine rağmen sağını solunu oldum olası karıştırdığını itiraf etti</Text><BeginOffset>3297</BeginOffset><EndOffset>3373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>3314</BeginOffset><EndOffset>3320</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağını solunu oldum olası karıştırdığını itiraf etti</Text><BeginOffset>3321</BeginOffset><EndOffset>3373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve beni dinlemesine</Text><BeginOffset>3294</BeginOffset><EndOffset>3313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>3404</BeginOffset><EndOffset>3411</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam sağa attı. Ne var ki Muzaffer de sağa uçmuştu. Topu göğsüne bastırdığı anda bütün şehir sahaya indi. Soyunma odasında, omuzlardan indirildikten sonra yanıma oturdu ve beni dinlemesine rağmen sağını solunu oldum olası karıştırdığını itiraf etti</Text><BeginOffset>3125</BeginOffset><EndOffset>3373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilimsel futbolculuk hayatım</Text><BeginOffset>3375</BeginOffset><EndOffset>3403</EndOffset></Span><Span><Text>sona erdi</Text><BeginOffset>3412</BeginOffset><EndOffset>3421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Bilimsel futbolculuk hayatım böylece sona erdi</Text><BeginOffset>3375</BeginOffset><EndOffset>3421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defterleri o kış annem sobada tutuşturmalık yaptı</Text><BeginOffset>3423</BeginOffset><EndOffset>3472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Defterleri o kış annem sobada tutuşturmalık yaptı</Text><BeginOffset>3423</BeginOffset><EndOffset>3472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabanın stadına geçen yıl onun adını verdiler</Text><BeginOffset>3474</BeginOffset><EndOffset>3521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kasabanın stadına geçen yıl onun adını verdiler</Text><BeginOffset>3474</BeginOffset><EndOffset>3521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Girişteki tunç heykelde, başı sargılı, sağına doğru uçuyor</Text><BeginOffset>3523</BeginOffset><EndOffset>3581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Girişteki tunç heykelde, başı sargılı, sağına doğru uçuyor</Text><BeginOffset>3523</BeginOffset><EndOffset>3581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açılışa ben de davetliydim</Text><BeginOffset>3583</BeginOffset><EndOffset>3609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Açılışa ben de davetliydim</Text><BeginOffset>3583</BeginOffset><EndOffset>3609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Protokolde yer kalmadığı için görevli çocuk özür dileyerek beni saha kenarındaki yedek kulübesine oturttu</Text><BeginOffset>3611</BeginOffset><EndOffset>3716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3636</BeginOffset><EndOffset>3640</EndOffset></Span></Conn>
    <Arg1><Span><Text>görevli çocuk özür dileyerek beni saha kenarındaki yedek kulübesine oturttu</Text><BeginOffset>3641</BeginOffset><EndOffset>3716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Protokolde yer kalmadığı</Text><BeginOffset>3611</BeginOffset><EndOffset>3635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dileyerek</Text><BeginOffset>3660</BeginOffset><EndOffset>3669</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni saha kenarındaki yedek kulübesine oturttu</Text><BeginOffset>3670</BeginOffset><EndOffset>3716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>özür dileyerek</Text><BeginOffset>3655</BeginOffset><EndOffset>3669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Protokolde yer kalmadığı için görevli çocuk özür dileyerek beni saha kenarındaki yedek kulübesine oturttu</Text><BeginOffset>3611</BeginOffset><EndOffset>3716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç yadırgamadım</Text><BeginOffset>3718</BeginOffset><EndOffset>3734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Sonuçta</Text><BeginOffset>3736</BeginOffset><EndOffset>3743</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç yadırgamadım</Text><BeginOffset>3718</BeginOffset><EndOffset>3734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maç en güzel oradan seyredilir</Text><BeginOffset>3744</BeginOffset><EndOffset>3774</EndOffset></Span></Arg2>
  </Relation>
</Document>
